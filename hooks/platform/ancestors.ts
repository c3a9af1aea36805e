// Tells which commands have led to this process.

import type { Environment } from "../support/environment.ts";
import process from "node:process";
import { listingBy } from "./process_listing.ts";
import { parseStat } from "./unix/proc_files.ts";
import { IS_WINDOWS } from "./windows/is_windows.ts";
import { readProcessTable } from "./windows/process_table.ts";

export interface Ancestor {
  pid: number;
  parentPid: number;
  /** Its words, with spaces between them. */
  commandLine?: string;
}

/** Yields the process `pid` and those above it, for as long as the system tells. */
export async function* ancestorsFrom(pid: number, env: Environment): AsyncGenerator<Ancestor> {
  const table = IS_WINDOWS ? await readProcessTable(env) : undefined;
  while (pid > 0) {
    const found = table ? table.get(pid) : await lookUp(pid, env);
    if (!found) return;
    yield found;
    pid = found.parentPid;
  }
}

async function lookUp(pid: number, env: Environment): Promise<Ancestor | undefined> {
  if (process.platform === "linux") {
    // A container may have no `ps`, and Deno does not let a script read /proc.
    const text = await listingBy(["cat", `/proc/${pid}/stat`, `/proc/${pid}/cmdline`], env);
    const [stat, ...lines] = text.split("\n");
    const commandLine = lines.join(" ").replaceAll("\0", " ").trim();
    return stat ? { pid, parentPid: parseStat(stat).parentPid, commandLine } : undefined;
  }
  const text = await listingBy(["ps", "-ww", "-o", "ppid=", "-o", "args=", "-p", `${pid}`], env);
  const [, parent, commandLine] = /(\d+) +(.*)/.exec(text) ?? [];
  return parent ? { pid, parentPid: Number(parent), commandLine } : undefined;
}
