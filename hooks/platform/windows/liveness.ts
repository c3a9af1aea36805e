// Reads two things from Windows' table of processes: which one is the client, and whether it lives.

import { MINUTE_MS } from "../../support/time.ts";
import type { ListedProcess, ProcessTable } from "./process_table.ts";

const SHELL = /^(?:pwsh|powershell|cmd|bash|sh)\.exe$/;
/** A client is identified just after it has started, and the clock may be put back in between. */
const CLOCK_STEP_MS = MINUTE_MS;

/**
 * Gives the nearest of `pid` and its ancestors that is not there only to launch `script`. A shell
 * is, and so is a version manager's stand-in for the runtime, whose command line names the script.
 */
export function clientInTable(
  table: ProcessTable,
  pid: number,
  script: string,
): ListedProcess | undefined {
  const seen = new Set<ListedProcess>();
  for (let each = table.get(pid); each && !seen.has(each); each = parentOf(each, table)) {
    if (!SHELL.test(each.name) && !each.commandLine?.includes(script)) return each;
    seen.add(each);
  }
}

/** Windows goes on naming a parent that has ended, also once a younger process has its pid. */
function parentOf(child: ListedProcess, table: ProcessTable): ListedProcess | undefined {
  const parent = table.get(child.parentPid);
  return parent && parent.startedMs > child.startedMs ? undefined : parent;
}

/** Whether `current` has inherited the pid of a process that was seen at `atMs`. */
export function hasInheritedPid(current: ListedProcess, atMs: number): boolean {
  return current.startedMs > atMs + CLOCK_STEP_MS;
}
