// Takes text off the disk: whole journals, parts of them, and every copy that capture has made. None of
// it needs free space. The copies go both before and after the journal, so that neither a kill nor a
// hook that runs meanwhile leaves one behind.

import { promises, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Edit } from "../../episode/withholding/erasure.ts";
import { hasRoomTo, orUnknown } from "../../support/errors.ts";
import { ifPresent, listDirectory } from "../../support/files.ts";
import { markSettled } from "../episode_index.ts";
import { removeDrafts } from "../journal/drafts.ts";
import { editRecords } from "../journal/lines.ts";
import { dropQuotingFiles } from "../quoting/folder.ts";
import { dropAbridgement, journalPath, type Store } from "../store.ts";
import { dropWords } from "../words/rewriting.ts";

export async function removeJournals(store: Store, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  dropCopies(store, ids);
  try {
    await Promise.all(ids.map((id) => promises.rm(journalPath(store, id), { force: true })));
    for (const id of ids) markSettled(store, id);
  } finally {
    dropCopies(store, ids);
  }
}

/** Applies `edit` to a journal in place, and tells whether that changed it. */
export function eraseInJournal(store: Store, id: string, edit: Edit): boolean {
  const drop = () => dropCopies(store, [id]);
  const hasChanged = ifPresent(() => editRecords(journalPath(store, id), edit, drop)) ?? false;
  if (hasChanged) drop();
  return hasChanged;
}

/**
 * Runs `record` before `remove`, so that a kill midway cannot let the text come back. On a full disk it
 * runs again once there is room, for which the index gives way if need be. `record` gives false if it
 * could write only a part.
 */
export async function recordAndRemove(
  store: Store,
  record: () => boolean,
  remove: () => void | Promise<void>,
): Promise<void> {
  let isWhole = false;
  const tryToRecord = () => isWhole || hasRoomTo(() => isWhole = record());
  if (!tryToRecord()) {
    dropIndex(store);
    tryToRecord();
  }
  await remove();
  if (tryToRecord()) return;
  throw new Error(
    "The text is deleted, but the disk is too full to record that. `import` could bring it back.",
  );
}

/** What is left is small, and lets sessions go on until the rest has been rebuilt. */
function dropIndex({ directory }: Store): void {
  const names = listDirectory(`${directory}/index`).filter((name) =>
    !["resumed", "unsettled"].includes(name)
  );
  // These say that the index is whole, so they go first.
  for (const name of ["complete", "recent", ...names]) {
    rmSync(`${directory}/index/${name}`, { recursive: true, force: true });
  }
}

/** Removes all that was made from these episodes. What is still wanted is made again. */
export function dropCopies(store: Store, ids: string[]): void {
  const named = new Set(ids);
  dropQuotingFiles(store);
  dropWords(store, named);
  for (const id of ids) dropAbridgement(store, id);
  removeDrafts(store, (id) => named.has(id));
  dropSetAside(store, named);
}

/** The fix that `doctor` gives for a damaged file moves it, or the whole index, beside the store. */
function dropSetAside({ directory }: Store, ids: Set<string>): void {
  const isCopy = (name: string) =>
    ["index", "briefings"].includes(name) || ids.has(name.slice(0, 16));
  const entries = (path: string) => orUnknown(() => listDirectory(path)) ?? [];
  for (const folder of entries(dirname(directory))) {
    if (!folder.startsWith(`${basename(directory)}-damaged`)) continue;
    const path = join(dirname(directory), folder);
    for (const name of entries(path).filter(isCopy)) {
      rmSync(join(path, name), { recursive: true, force: true });
    }
  }
}

/** Removes git's copy of all that was pushed and fetched. The next push or pull fetches it again. */
export function dropSyncCache({ directory }: Store): void {
  rmSync(`${directory}/sync/git`, { recursive: true, force: true });
}
