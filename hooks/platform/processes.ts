// Tells whether a process still runs, also after the system has given its pid to another.

import process from "node:process";
import type { Environment } from "../support/environment.ts";
import { errorCode } from "../support/errors.ts";
import { shortHash } from "../support/hash.ts";
import { MINUTE_MS } from "../support/time.ts";
import { listingBy } from "./process_listing.ts";
import type { ChildLimits } from "./spawn.ts";
import { parseStat, readProcLines } from "./unix/proc_files.ts";
import { IS_WINDOWS } from "./windows/is_windows.ts";
import { readProcessTable } from "./windows/process_table.ts";

/** The wall clock may have been put forward by this much, which makes a process seem too young. */
const CLOCK_STEP_MS = 30 * MINUTE_MS;
/** Windows dates a process by that clock, so only a step between its start and its record counts. */
const WINDOWS_CLOCK_STEP_MS = MINUTE_MS;

export interface ProcessIdentity {
  pid: number;
  /** When the process began, in the kernel's ticks. A later one with the same pid has other ticks. */
  startTicks?: string;
  /** Its program's file name, if it was looked up on Windows. */
  name?: string;
  /** A hash of the machine's names. A pid means something only on its own machine. */
  machine?: string;
  /** On Linux, the boot and the namespace that the pid belongs to. A container has its own pids. */
  boot?: string;
  pidNamespace?: string;
}

export function identifyProcess(pid: number | undefined): ProcessIdentity | undefined {
  // A parent pid of 1 or less means that the real parent is gone, or in another namespace.
  if (pid === undefined || !Number.isInteger(pid) || pid <= 1) return undefined;
  const { here, stats } = lookAt([pid]);
  return { pid, startTicks: stats[0]?.startTicks, ...here };
}

/** Tells where this process runs, and what Linux knows of `pids` there. */
function lookAt(pids: number[]) {
  const [machineId = "", host, boot, ...rest] = readProcLines([
    "/etc/machine-id",
    "/proc/sys/kernel/hostname",
    "/proc/sys/kernel/random/boot_id",
    ...pids.map((pid) => `/proc/${pid}/stat`),
  ]);
  // An import would make every hook load node:os. Node before 20.16 goes without the name.
  const name = host || process.getBuiltinModule?.("node:os").hostname() || "";
  const here = {
    machine: shortHash(process.platform, machineId, name),
    boot: boot || undefined,
    pidNamespace: rest[pids.length] || undefined,
  };
  return { here, stats: pids.map((_, index) => parseStat(rest[index])) };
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

/**
 * Tells of each process whether it is gone, and lists processes at most once. In doubt, one still
 * runs. One on another machine or in another container cannot be seen, and is left out.
 */
export async function whichAreGone<T extends SeenProcess>(
  processes: T[],
  limits: ChildLimits,
  env: Environment,
): Promise<Map<T, boolean>> {
  const verdicts = new Map<T, boolean>();
  if (processes.length === 0) return verdicts;
  const { here, stats } = lookAt(processes.map(({ pid }) => pid));
  const unclear: T[] = [];
  processes.forEach((each, index) => {
    const { state, startTicks } = stats[index] ?? {};
    const isSameMachine = each.machine === here.machine;
    // A machine may be renamed while it runs, so where there is a boot, that decides.
    const hasSamePids = each.pidNamespace === here.pidNamespace && each.boot === here.boot &&
      (here.boot || isSameMachine);
    // Earlier releases did not record where a pid belongs.
    if (each.machine && !hasSamePids) {
      const hasRebooted = isSameMachine && each.boot && here.boot && each.boot !== here.boot;
      if (hasRebooted) verdicts.set(each, true);
    } else if (!isRunning(each.pid)) verdicts.set(each, true);
    else if (!each.startTicks || !startTicks) unclear.push(each);
    else verdicts.set(each, state === "Z" || startTicks !== each.startTicks);
  });
  if (unclear.length === 0) return verdicts;
  const agesMs = await greatestAges(unclear.map(({ pid }) => pid), limits, env);
  for (const each of unclear) {
    const actualMs = agesMs.get(each.pid);
    verdicts.set(each, actualMs === undefined ? !isRunning(each.pid) : actualMs < each.ageMs);
  }
  return verdicts;
}

/** Tells how old processes can be at most. Without ticks, only that shows an inherited pid. */
async function greatestAges(pids: number[], limits: ChildLimits, env: Environment) {
  if (IS_WINDOWS) {
    const latestMs = Date.now() + WINDOWS_CLOCK_STEP_MS;
    const table = await readProcessTable(env, limits);
    return new Map(Array.from(table, ([pid, { startedMs }]) => [pid, latestMs - startedMs]));
  }
  const ps = ["ps", "-o", "pid=", "-o", "stat=", "-o", "etime=", "-p", [...new Set(pids)].join()];
  const output = await listingBy(ps, env, limits);
  const lines = output.matchAll(/^ *(\d+) +(\S+) +(?:(?:(\d+)-)?(\d+):)?(\d+):\d+$/gm);
  return new Map(Array.from(lines, ([, pid, state = "", days = 0, hours = 0, minutes = 0]) => {
    const ageMs = ((+days * 24 + +hours) * 60 + +minutes) * MINUTE_MS;
    return [Number(pid), state.startsWith("Z") ? -Infinity : ageMs + CLOCK_STEP_MS];
  }));
}
