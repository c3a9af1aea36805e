import type { Environment } from "../support/environment.js";
import { type ChildLimits } from "./spawn.js";
export interface ProcessIdentity {
    pid: number;
    /** When the process began, in the kernel's ticks. A later one with the same pid has other ticks. */
    startTicks?: string;
}
export declare function identifyProcess(pid: number | undefined): ProcessIdentity | undefined;
/** Whether any process has this pid. */
export declare function isRunning(pid: number): boolean;
/** Whether the process that was identified `leastAgeMs` ago still runs. In doubt, it does. */
export declare function isStillRunning({ pid, startTicks }: ProcessIdentity, leastAgeMs: number, limits: ChildLimits, env: Environment): Promise<boolean>;
