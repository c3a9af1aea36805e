// Keeps the marks that say what is withheld. They hold only ids and times. Each session's are in its
// deletion journal, which is part of the history. The client's transcripts belong to the user and
// outlive a clone, so the user has a copy of each journal, and readers obey both.

import { promises } from "node:fs";
import { basename, dirname, join } from "node:path";
import { teammateOf } from "../../episode/author.ts";
import { firstEpisodeId, isEpisodeId, type Session } from "../../episode/ids.ts";
import type { Author, JournalRecord, RecordOf } from "../../episode/records.ts";
import { type Withheld, withheldBy } from "../../episode/withholding/marks.ts";
import { orUnknown } from "../../support/errors.ts";
import { listDirectory, makePrivateDirectory } from "../../support/files.ts";
import { now } from "../../support/time.ts";
import { appendRecords, readRecords } from "../journal/lines.ts";
import { userStateDirectory } from "../location.ts";
import { makeJournalsDirectory } from "../sessions.ts";
import { journalPath, journalsDirectory, type Store } from "../store.ts";
import type { Workspace } from "../workspace.ts";
import { oldMarkOf } from "./old_marks.ts";

const DELETIONS = ".deletions";
const FLUSHED_AT_ONCE = 100;

/** The keys of the deletion journals that belong to no session. */
export const NOTES = "notes";
export const TURNS = "turns";

/** `sessionKey` is the id of the session's first episode. */
export type Deletion = RecordOf<"deleted"> & { sessionKey: string };

export type Keeper = Pick<Workspace, "store" | "env">;

export function withheldOf(keeper: Keeper, session: Session): Withheld {
  return withheldBy(marksOf(keeper, firstEpisodeId(session)));
}

/** Gives the store's marks and the user's, in the order in which they were made. */
export function marksOf(keeper: Keeper, key: string): JournalRecord[] {
  const own = storesMarks(keeper.store, key);
  return [...own, ...usersOtherMarks(keeper, key, own)]
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

/** Gives the marks that the user has and the store lacks. */
export function usersOtherMarks(
  keeper: Keeper,
  key: string,
  own = storesMarks(keeper.store, key),
): JournalRecord[] {
  // A home that cannot be read must not stop the recording.
  return lackedBy(own, orUnknown(() => readRecords(usersJournal(keeper, key))) ?? []);
}

export function storesMarks(store: Store, key: string): JournalRecord[] {
  return [...oldMarkOf(store, key), ...readRecords(journalPath(store, key + DELETIONS))];
}

/**
 * Adds marks in both places, and tells whether the user has them. The store's copy does for this clone,
 * so a home that cannot be written is no failure. Without `sync`, {@linkcode flushMarks} waits later.
 */
export function addMarks(
  keeper: Keeper,
  key: string,
  marks: JournalRecord[],
  sync = true,
): boolean {
  let isWithUser;
  try {
    addStoresMarks(keeper.store, key, marks, sync);
  } finally {
    isWithUser = orUnknown(() => (addUsersMarks(keeper, key, marks, sync), true));
  }
  return isWithUser ?? false;
}

/** Keeps every reader from what the session's transcript holds from before `before`. */
export function withholdBefore(workspace: Workspace, session: Session, before: string): void {
  const mark = { type: "withheld", at: now(workspace.clock), before } as const;
  addMarks(workspace, firstEpisodeId(session), [mark]);
}

export function addStoresMarks(store: Store, key: string, marks: JournalRecord[], sync = true) {
  makeJournalsDirectory(store);
  addTo(journalPath(store, key + DELETIONS), marks, sync);
}

/** What is withheld of a teammate's work concerns only the clone that pulled it. */
export function addUsersMarks(keeper: Keeper, key: string, marks: JournalRecord[], sync = true) {
  addTo(usersJournal(keeper, key), marks.filter((mark) => !teammateOf(mark as Pulled)), sync);
}

/** Waits for the disk once for many journals, since a prune of thousands cannot wait for each. */
export async function flushMarks(store: Store, keys: string[]): Promise<void> {
  for (let done = 0; done < keys.length; done += FLUSHED_AT_ONCE) {
    await Promise.allSettled(
      keys.slice(done, done + FLUSHED_AT_ONCE).map(async (key) => {
        const file = await promises.open(journalPath(store, key + DELETIONS), "r+");
        await file.datasync().finally(() => file.close());
      }),
    );
  }
}

/** Lists the keys of the store's deletion journals. Its cost grows with the history. */
export function markedKeys(store: Store): string[] {
  return listDirectory(journalsDirectory(store)).filter((name) => name.includes(DELETIONS))
    .map((name) => name.slice(0, name.indexOf(DELETIONS)));
}

/** Lists what was forgotten or pruned in this clone, or has been forgotten in another. */
export function allDeletions(store: Store): Deletion[] {
  return deletionsUnder(markedKeys(store), (key) => storesMarks(store, key));
}

/** Lists what the user has deleted in any other clone of any project. */
export function usersOtherDeletions(keeper: Keeper): Deletion[] {
  const names = orUnknown(() => listDirectory(dirname(usersJournal(keeper, NOTES)))) ?? [];
  return deletionsUnder(
    names.map((name) => basename(name, ".jsonl")),
    (key) => usersOtherMarks(keeper, key),
  );
}

/** Whether the user has all the marks that the store has of a session. */
export function isKeptWithUser(keeper: Keeper, key: string): boolean {
  const users = orUnknown(() => readRecords(usersJournal(keeper, key))) ?? [];
  return lackedBy(users, storesMarks(keeper.store, key))
    .every((mark) => mark.type !== "deleted" || !mark.until || teammateOf(mark));
}

function deletionsUnder(keys: string[], read: (key: string) => JournalRecord[]): Deletion[] {
  return keys.filter(isEpisodeId).flatMap((sessionKey) =>
    read(sessionKey).flatMap((mark) => mark.type === "deleted" ? { ...mark, sessionKey } : [])
  );
}

export function removedNotes(store: Store): RecordOf<"note_removed">[] {
  return storesMarks(store, NOTES).filter((mark) => mark.type === "note_removed");
}

function usersJournal({ env }: Keeper, key: string): string {
  return join(userStateDirectory(env), "withheld", `${key}.jsonl`);
}

function addTo(path: string, marks: JournalRecord[], sync: boolean): void {
  const added = lackedBy(readRecords(path), marks);
  if (added.length === 0) return;
  makePrivateDirectory(dirname(path));
  appendRecords(path, added, { create: true, sync });
}

type Pulled = { pulled?: Author };

/** Two marks of a deletion say the same whenever they were made. The order of opt-outs matters. */
function lackedBy(known: JournalRecord[], marks: JournalRecord[]): JournalRecord[] {
  if (marks.length === 0) return marks;
  const meaning = (mark: JournalRecord) => {
    const fields = [
      "type",
      "episode",
      "openedAt",
      "cause",
      "from",
      "until",
      "before",
      "id",
      "names",
    ];
    if (mark.type === "opted") fields.push("at", "out", "since");
    return JSON.stringify(mark, fields) + teammateOf(mark as Pulled);
  };
  const meanings = new Set(known.map(meaning));
  return marks.filter((mark) => !meanings.has(meaning(mark)));
}
