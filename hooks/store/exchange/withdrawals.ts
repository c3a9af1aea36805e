// The deletions that other clones have to hear of, and those that they have told of.

import { teammateOf } from "../../episode/author.ts";
import { isEpisodeId } from "../../episode/ids.ts";
import type { RecordOf } from "../../episode/records.ts";
import { listDirectory } from "../../support/files.ts";
import { appendDeletions, DELETIONS, deletionsOf } from "../deletion.ts";
import { journalsDirectory, type Store } from "../store.ts";

/** The deletion journal of notes. Those of episodes are named after their sessions. */
const NOTES = "notes";

/** `sessionKey` is the id of the session's first episode. */
export type Deletion = RecordOf<"deleted"> & { sessionKey: string };

/** Lists every episode that was forgotten or pruned. Its cost grows with the history. */
export function allDeletions(store: Store): Deletion[] {
  return listDirectory(journalsDirectory(store))
    .filter((name) => name.includes(DELETIONS))
    .map((name) => name.slice(0, name.indexOf(DELETIONS)))
    .filter(isEpisodeId)
    .flatMap((sessionKey) => sessionDeletions(store, sessionKey));
}

function sessionDeletions(store: Store, sessionKey: string): Deletion[] {
  return deletionsOf(store, sessionKey)
    .flatMap((record) => record.type === "deleted" ? { ...record, sessionKey } : []);
}

/** Lists the recorded deletions of one author's episode. */
export function deletionsLike(
  store: Store,
  wanted: Pick<Deletion, "sessionKey" | "episode" | "openedAt" | "pulled">,
): Deletion[] {
  return sessionDeletions(store, wanted.sessionKey).filter((known) =>
    known.episode === wanted.episode && known.openedAt === wanted.openedAt &&
    teammateOf(known) === teammateOf(wanted)
  );
}

/** Records that an episode which is not here is forgotten, so that it is never pulled. */
export function recordForgotten(store: Store, deletion: Omit<Deletion, "type" | "cause">): void {
  if (deletionsLike(store, deletion).some(({ cause }) => cause === "forget")) return;
  const { sessionKey, ...record } = deletion;
  appendDeletions(store, sessionKey, [{ ...record, type: "deleted", cause: "forget" }]);
}

export function removedNotes(store: Store): RecordOf<"note_removed">[] {
  return deletionsOf(store, NOTES).filter((record) => record.type === "note_removed");
}

export function recordRemovedNote(store: Store, removal: RecordOf<"note_removed">): void {
  appendDeletions(store, NOTES, [removal]);
}
