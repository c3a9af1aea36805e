import type { Environment } from "../../support/environment.ts";
import type { ProcessIdentity } from "../processes.ts";
import { clientInTable } from "./liveness.ts";
import { readProcessTable } from "./process_table.ts";

/** Finds the client that runs this hook. Windows has no `exec`, so the parent is mostly a shell. */
export async function clientOnWindows(
  parentPid: number,
  bundle: string,
  env: Environment,
): Promise<ProcessIdentity | undefined> {
  const client = clientInTable(await readProcessTable(env), parentPid, bundle);
  return client && { pid: client.pid, name: client.name };
}
