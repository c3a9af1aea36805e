import type { Environment } from "../../support/environment.ts";
import { identifyProcess, type ProcessIdentity } from "../processes.ts";
import { type ListedProcess, type ProcessTable, readProcessTable } from "./process_table.ts";

const SHELL = /^(?:pwsh|powershell|cmd|bash|sh)\.exe$/;

/** Finds the client that runs this hook. Windows has no `exec`, so the parent is mostly a shell. */
export async function clientOnWindows(
  parentPid: number,
  bundle: string,
  env: Environment,
): Promise<ProcessIdentity | undefined> {
  const client = clientInTable(await readProcessTable(env), parentPid, bundle);
  return client && { pid: client.pid, name: client.name, ...identifyProcess(client.pid) };
}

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
