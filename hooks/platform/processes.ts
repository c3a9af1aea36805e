// Tells whether a process still runs, also after the system has given its pid to another.

import process from "node:process";
import type { Environment } from "../support/environment.ts";
import { errorCode } from "../support/errors.ts";
import { MINUTE_MS } from "../support/time.ts";
import { listingBy } from "./process_listing.ts";
import type { ChildLimits } from "./spawn.ts";
import { readProcStat } from "./unix/proc_files.ts";
import { IS_WINDOWS } from "./windows/is_windows.ts";
import { hasInheritedPid } from "./windows/liveness.ts";
import { readProcessTable } from "./windows/process_table.ts";

/** The wall clock may have been put forward by this much, which makes a process seem too young. */
const CLOCK_STEP_MS = 30 * MINUTE_MS;

export interface ProcessIdentity {
  pid: number;
  /** When the process began, in the kernel's ticks. A later one with the same pid has other ticks. */
  startTicks?: string;
  /** Its program's file name, if it was looked up on Windows. */
  name?: string;
}

export function identifyProcess(pid: number | undefined): ProcessIdentity | undefined {
  // A parent pid of 1 or less means that the real parent is gone, or in another namespace.
  if (pid === undefined || !Number.isInteger(pid) || pid <= 1) return undefined;
  return { pid, startTicks: readProcStat(pid)?.startTicks };
}

/** Whether any process has this pid. */
export function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/** A process, and how long ago it was identified by the wall clock. */
export type SeenProcess = ProcessIdentity & { ageMs: number };

/** Picks the processes that are gone, and lists processes at most once. In doubt, one still runs. */
export async function goneAmong<T extends SeenProcess>(
  processes: T[],
  limits: ChildLimits,
  env: Environment,
): Promise<T[]> {
  const unclear: T[] = [];
  const gone = processes.filter((each) => {
    if (!isRunning(each.pid)) return true;
    const current = each.startTicks ? readProcStat(each.pid) : undefined;
    if (!current) unclear.push(each);
    return current && (current.state === "Z" || current.startTicks !== each.startTicks);
  });
  if (unclear.length === 0) return gone;
  return [...gone, ...await (IS_WINDOWS ? goneByTable : goneByPs)(unclear, limits, env)];
}

async function goneByTable<T extends SeenProcess>(
  unclear: T[],
  limits: ChildLimits,
  env: Environment,
): Promise<T[]> {
  const nowMs = Date.now();
  const table = await readProcessTable(env, limits);
  return unclear.filter(({ pid, ageMs }) => {
    const current = table.get(pid);
    return current ? hasInheritedPid(current, nowMs - ageMs) : !isRunning(pid);
  });
}

/** Without ticks, only its age can show that a process has inherited the pid. */
async function goneByPs<T extends SeenProcess>(
  unclear: T[],
  limits: ChildLimits,
  env: Environment,
): Promise<T[]> {
  const pids = [...new Set(unclear.map(({ pid }) => pid))].join(",");
  const ps = ["ps", "-o", "pid=", "-o", "stat=", "-o", "etime=", "-p", pids];
  const output = await listingBy(ps, env, limits);
  const lines = output.matchAll(/^ *(\d+) +(\S+) +(?:(?:(\d+)-)?(\d+):)?(\d+):\d+$/gm);
  const agesMs = new Map(
    Array.from(lines, ([, pid, state = "", days = 0, hours = 0, minutes = 0]) => [
      Number(pid),
      state.startsWith("Z") ? -Infinity : ((+days * 24 + +hours) * 60 + +minutes) * MINUTE_MS,
    ]),
  );
  return unclear.filter(({ pid, ageMs }) => {
    const actualMs = agesMs.get(pid);
    return actualMs === undefined ? !isRunning(pid) : actualMs + CLOCK_STEP_MS < ageMs;
  });
}
