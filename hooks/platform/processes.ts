// Tells whether a process still runs, also after the system has given its pid to another.

import { readFileSync } from "node:fs";
import process from "node:process";
import type { Environment } from "../support/environment.ts";
import { errorCode } from "../support/errors.ts";
import { type ChildLimits, runChild } from "./spawn.ts";

export interface ProcessIdentity {
  pid: number;
  /** When the process began, in the kernel's ticks. A later one with the same pid has other ticks. */
  startTicks?: string;
}

export function identifyProcess(pid: number | undefined): ProcessIdentity | undefined {
  // A parent pid of 1 or less means that the real parent is gone, or in another namespace.
  if (pid === undefined || !Number.isInteger(pid) || pid <= 1) return undefined;
  return { pid, startTicks: readProcFile(pid)?.startTicks };
}

/** Whether any process has this pid. */
export function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/** Whether the process that was identified `leastAgeMs` ago still runs. In doubt, it does. */
export async function isStillRunning(
  { pid, startTicks }: ProcessIdentity,
  leastAgeMs: number,
  limits: ChildLimits,
  env: Environment,
): Promise<boolean> {
  if (!isRunning(pid)) return false;
  const current = readProcFile(pid);
  if (current && startTicks) return current.state !== "Z" && current.startTicks === startTicks;

  // Without ticks, only its age can show that a process has inherited the pid.
  const ps = ["ps", "-o", "stat=", "-o", "etime=", "-p", `${pid}`];
  const { output } = await runChild(ps, limits, env);
  const fields = /^(\S+) +(?:(?:(\d+)-)?(\d+):)?(\d+):(\d+)$/.exec(output.trim());
  if (!fields) return isRunning(pid);
  const [, state = "", days = 0, hours = 0, minutes = 0, seconds = 0] = fields;
  // ps rounds down to the second.
  const ageSeconds = ((+days * 24 + +hours) * 60 + +minutes) * 60 + +seconds + 1;
  return !state.startsWith("Z") && ageSeconds * 1000 >= leastAgeMs;
}

function readProcFile(pid: number): { state?: string; startTicks?: string } | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    // The program's name, which comes before these fields, may hold spaces and parentheses.
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return { state: fields[0], startTicks: fields[19] };
  } catch {
    // macOS has no /proc, and Deno shows it only to a script that has all permissions.
    return undefined;
  }
}
