import process from "node:process";
import type { Environment } from "../support/environment.ts";
import type { Clock } from "../support/time.ts";
import { isRunning } from "./processes.ts";

/** The clock, variables and processes that the core is handed, so that callers can replace them. */
export interface System {
  clock: Clock;
  env: Environment;
  pid: number;
  parentPid: number;
  isRunning(pid: number): boolean;
}

/** Describes the running process. Only the handlers, the command line and the library call this. */
export function currentSystem(): System {
  return {
    clock: Date.now,
    env: process.env,
    pid: process.pid,
    parentPid: process.ppid,
    isRunning,
  };
}
