import { Deadline } from "../../budget/deadline.ts";
import { isSideRepository } from "../../git/exchange/side_repository.ts";
import { fetchRefs } from "../../git/exchange/transport.ts";
import { removeAbandonedDrafts, type Workspace } from "../../store/mod.ts";
import { rememberAddress } from "../authors.ts";
import { cachePath, withCache } from "../cache.ts";
import { type Connection, remoteSettings } from "../connection.ts";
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

/** Takes in the old episodes that a push, or a pull that is slow or was killed, has only fetched. */
export async function takeInOlder(workspace: Workspace, before: string): Promise<void> {
  const { project: { repository }, store, env } = workspace;
  const gitDir = cachePath(store);
  if (!repository || !isSideRepository(gitDir)) return;
  const git = { repository, env, gitDir, deadline: new Deadline(Infinity) };
  const { email } = remoteSettings(workspace);
  await withCache(
    { workspace, git },
    () => takeIn(workspace, { git, email, episodes: { before } }),
  );
}

/** @throws {RemoteFailure} */
export async function fetchClones({ git, remote }: Connection): Promise<void> {
  if (await fetchRefs(git, remote, REMOTE_REFS, fetchedRefsOf(remote))) git.isSpent = true;
}
