import { readFileSync } from "node:fs";
import process from "node:process";
import { runChild } from "../budget/child.ts";
import type { Deadline } from "../budget/deadline.ts";
import { errorCode } from "../support/errors.ts";
import { HOUR_MS, msSince } from "../support/time.ts";
import type { Episode } from "./episode.ts";
import type { Client } from "./records.ts";

/** How long a session whose client is unknown may be silent and still count as live. */
const SILENCE_LIMIT_MS = 12 * HOUR_MS;

export function identifyClient(pid: number | undefined): Client | undefined {
  // A parent of 1 or less means that the real one is gone, or out of sight.
  if (pid === undefined || !Number.isInteger(pid) || pid <= 1) return undefined;
  return { pid, startTicks: readProcess(pid)?.startTicks };
}

export function processExists(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/** Whether the session of an open episode can still speak. */
export async function clientIsAlive(episode: Episode, deadline: Deadline): Promise<boolean> {
  const { client, at } = episode.opened;
  if (client === undefined) return msSince(episode.lastSeenAt) < SILENCE_LIMIT_MS;
  if (!processExists(client.pid)) return false;
  const running = readProcess(client.pid);
  if (running && client.startTicks) {
    return running.state !== "Z" && running.startTicks === client.startTicks;
  }
  return await ranSince(client.pid, at, deadline);
}

function readProcess(pid: number): { state?: string; startTicks?: string } | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    // The name before these fields may hold spaces and parentheses.
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return { state: fields[0], startTicks: fields[19] };
  } catch {
    // macOS has no /proc, and Deno shows it only to a script that may do anything.
    return undefined;
  }
}

/** A process that is younger than `time` has only inherited the pid. In doubt, it is alive. */
async function ranSince(pid: number, time: string, deadline: Deadline): Promise<boolean> {
  const leastAgeMs = msSince(time);
  const { output } = await runChild(
    ["ps", "-o", "stat=", "-o", "etime=", "-p", `${pid}`],
    deadline,
  );
  const fields = /^(\S+) +(?:(?:(\d+)-)?(\d+):)?(\d+):(\d+)$/.exec(output.trim());
  if (!fields) return processExists(pid);
  const [, state = "", days = 0, hours = 0, minutes = 0, seconds = 0] = fields;
  // ps rounds down to the second.
  const ageSeconds = ((+days * 24 + +hours) * 60 + +minutes) * 60 + +seconds + 1;
  return !state.startsWith("Z") && ageSeconds * 1000 >= leastAgeMs;
}
