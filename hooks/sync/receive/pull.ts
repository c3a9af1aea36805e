import { fetchRefs, RemoteFailure } from "../../git/exchange/transport.ts";
import { removeAbandonedDrafts } from "../../store/mod.ts";
import { rememberAddress } from "../authors.ts";
import type { Connection } from "../connection.ts";
import { fetchedRefsOf, REMOTE_REFS } from "../format.ts";
import { type IntakeRequest, type IntakeResult, takeIn } from "./intake.ts";

const MAX_FETCHES = 3;

/** Fetches every clone's ref, and takes in all that is wanted. @throws {RemoteFailure} */
export async function pullFrom(
  connection: Connection,
  onProgress: IntakeRequest["onProgress"],
): Promise<IntakeResult> {
  const { workspace, git, email } = connection;
  await fetchClones(connection);
  rememberAddress(workspace.store, email);
  removeAbandonedDrafts(workspace);
  return await takeIn(workspace, { git, email, onProgress, episodes: "all", retries: true });
}

/** @throws {RemoteFailure} */
export async function fetchClones({ git, remote }: Connection): Promise<void> {
  for (let attempt = 1;; attempt++) {
    try {
      return await fetchRefs(git, remote, REMOTE_REFS, fetchedRefsOf(remote));
    } catch (error) {
      const mayPass = error instanceof RemoteFailure && error.kind === "raced";
      if (!mayPass || attempt === MAX_FETCHES) throw error;
    }
  }
}
