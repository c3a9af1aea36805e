import { fetchRefs } from "../../git/exchange/transport.ts";
import { removeAbandonedDrafts } from "../../store/mod.ts";
import { rememberAddress } from "../authors.ts";
import { withCache } from "../cache.ts";
import type { Connection } from "../connection.ts";
import { fetchedRefsOf, REMOTE_REFS } from "../format.ts";
import { type IntakeRequest, type IntakeResult, takeIn } from "./intake.ts";

/** Fetches every clone's ref, and takes in all that is wanted. @throws {RemoteFailure} */
export function pullFrom(
  connection: Connection,
  onProgress?: IntakeRequest["onProgress"],
): Promise<IntakeResult> {
  const { workspace, git, email } = connection;
  return withCache(connection, async () => {
    await fetchClones(connection);
    rememberAddress(workspace.store, email);
    removeAbandonedDrafts(workspace);
    return await takeIn(workspace, { git, email, onProgress, episodes: "all", retries: true });
  });
}

/** @throws {RemoteFailure} */
export async function fetchClones({ git, remote }: Connection): Promise<void> {
  if (await fetchRefs(git, remote, REMOTE_REFS, fetchedRefsOf(remote))) git.isSpent = true;
}
