// Brings what an earlier release has withheld up to today's rules. It reads the whole history, so only
// `doctor --fix` runs it.

import { firstEpisodeId } from "../../episode/ids.ts";
import type { JournalRecord } from "../../episode/records.ts";
import { spansOf } from "../../episode/withholding/spans.ts";
import { orUnknown } from "../../git/repository.ts";
import {
  addMarks,
  addUsersMarks,
  allEpisodes,
  markedKeys,
  marksOf,
  storesMarks,
  type Workspace,
  writtenRecords,
} from "../../store/mod.ts";
import { now } from "../../support/time.ts";
import { removeNotes } from "../notes.ts";

export async function upgradeWithheld(workspace: Workspace): Promise<void> {
  const { store, clock } = workspace;
  for (const key of markedKeys(store)) {
    orUnknown(() => addUsersMarks(workspace, key, storesMarks(store, key), false));
  }
  const episodes = [...allEpisodes(store, { conversation: "none" })];
  // Only its episodes told that a session had prompts off.
  const textless = episodes
    .filter(({ textOff, opened, continuation }) => textOff && continuation && !opened.pulled)
    .filter(({ opened }) =>
      !marksOf(workspace, firstEpisodeId(opened)).some(({ type }) => type === "opted")
    )
    .sort((a, b) => a.opened.at.localeCompare(b.opened.at));
  for (const outline of textless) {
    const at = now(clock);
    const marks = spansOf(store.read(outline.id) ?? outline, [], at)
      .flatMap(({ from, until }): JournalRecord[] => [
        { type: "opted", at, out: "prompts", since: from },
        { type: "opted", at, out: "nothing", since: until },
      ]);
    addMarks(workspace, firstEpisodeId(outline.opened), marks, false);
  }
  // A removed note was only voided, by a record after it.
  const voided = episodes.flatMap(({ id }) =>
    writtenRecords(store, id).flatMap((record) =>
      record.type === "note_removed" ? { record, id } : []
    )
  );
  await removeNotes(workspace, voided.map(({ record }) => record), voided.map(({ id }) => id));
}
