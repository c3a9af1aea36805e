import { identifyProcess, type ProcessIdentity } from "../processes.ts";
import { parseStat, readProcFile } from "./proc_files.ts";

/**
 * Finds the client that runs this hook. A shell or a launcher that names the bundle ends with the
 * hook, and is passed over. Without /proc the parent counts as the client.
 */
export function clientOnUnix(parentPid: number, bundle: string): ProcessIdentity | undefined {
  // A client's own command line may hold a prompt, but hardly one with a path to this bundle.
  const launches = (pid: number) => readProcFile(`/proc/${pid}/cmdline`).includes(`/${bundle}`);
  let pid = parentPid;
  while (pid && launches(pid)) pid = parseStat(readProcFile(`/proc/${pid}/stat`)).parentPid;
  return identifyProcess(pid);
}
