// Lists the processes on Windows. That takes up to a second, so a hook does it only when it must.

import type { Environment } from "../../support/environment.ts";
import { listingBy } from "../process_listing.ts";
import type { ChildLimits } from "../spawn.ts";
import { powerShell } from "./programs.ts";

export interface ListedProcess {
  pid: number;
  parentPid: number;
  /** The program's file name, in lower case. */
  name: string;
  /** By the wall clock. */
  startedMs: number;
  commandLine?: string;
}

export type ProcessTable = Map<number, ListedProcess>;

/** Windows counts tenths of a microsecond from 1601. */
const FILE_TIME = { perMs: 10_000, epochMs: Date.UTC(1601, 0, 1) };

/** It has no double quotes, which Windows PowerShell may lose from its command line. */
export const LIST_PROCESSES = "Get-CimInstance Win32_Process | Where-Object CreationDate | " +
  "ForEach-Object { '{0}|{1}|{2}|{3}|{4}' -f $_.ProcessId, $_.ParentProcessId, " +
  "$_.CreationDate.ToFileTime(), $_.Name, ($_.CommandLine -replace '\\s', ' ') }";

/** The table is empty where PowerShell is blocked, or does not answer. */
export async function readProcessTable(env: Environment, limits?: ChildLimits) {
  return parsePowerShellListing(await listingBy([...powerShell(env), LIST_PROCESSES], env, limits));
}

export function parsePowerShellListing(output: string): ProcessTable {
  const rows = output.matchAll(/^(\d+)\|(\d+)\|(\d+)\|([^|]+)\|(.*)/gm);
  return new Map(Array.from(rows, ([, pid, parentPid, time, name = "", commandLine]) => [
    Number(pid),
    {
      pid: Number(pid),
      parentPid: Number(parentPid),
      name: name.toLowerCase(),
      startedMs: Number(time) / FILE_TIME.perMs + FILE_TIME.epochMs,
      commandLine,
    },
  ]));
}
