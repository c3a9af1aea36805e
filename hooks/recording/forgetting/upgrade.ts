// Brings what an earlier release has withheld up to today's rules. It reads the whole history, so only
// `install` and `doctor --fix` run it.

import {
  addUsersMarks,
  allEpisodes,
  markedKeys,
  storesMarks,
  type Workspace,
  writtenRecords,
} from "../../store/mod.ts";
import { orUnknown } from "../../support/errors.ts";
import { removeNotes } from "../notes.ts";
import { markTextless } from "../opt_out.ts";

export async function upgradeWithheld(workspace: Workspace): Promise<void> {
  const { store } = workspace;
  for (const key of markedKeys(store)) {
    orUnknown(() => addUsersMarks(workspace, key, storesMarks(store, key), false));
  }
  const episodes = [...allEpisodes(store, { conversation: "none" })];
  // Only its episodes told that a session had prompts off.
  for (
    const outline of episodes.filter((each) =>
      each.textOff && each.continuation && !each.opened.pulled
    )
  ) {
    markTextless(workspace, store.read(outline.id) ?? outline);
  }
  // A removed note was only voided, by a record after it.
  const voided = episodes.flatMap(({ id }) =>
    writtenRecords(store, id).flatMap((record) =>
      record.type === "note_removed" ? { record, id } : []
    )
  );
  await removeNotes(workspace, voided.map(({ record }) => record), voided.map(({ id }) => id));
}
