import type { Environment } from "../support/environment.js";
import type { Clock } from "../support/time.js";
/** The clock, variables and processes that the core is handed, so that callers can replace them. */
export interface System {
    clock: Clock;
    env: Environment;
    pid: number;
    parentPid: number;
    isRunning(pid: number): boolean;
}
/** Describes the running process. Only the handlers, the command line and the library call this. */
export declare function currentSystem(): System;
