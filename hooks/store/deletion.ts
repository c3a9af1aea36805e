// Where `forget` and `prune` take effect.
//
// Removing an episode's journal is not enough: the client's transcript still holds its words, and a
// resumed session would read them back. So each deletion is itself recorded, in the session's
// deletion journal, with the time before which the transcript is withheld. That journal is part of
// the history. It holds only ids and times. Every reading of the transcript obeys it.

import { existsSync, promises, rmSync } from "node:fs";
import type { Deadline } from "../budget/deadline.ts";
import { teammateOf } from "../episode/author.ts";
import type { Episode } from "../episode/episode.ts";
import { firstEpisodeId, isEpisodeId, nextEpisodeId, type Session } from "../episode/ids.ts";
import type { JournalRecord, RecordOf } from "../episode/records.ts";
import { errorCode } from "../support/errors.ts";
import { listDirectory, readText } from "../support/files.ts";
import { time } from "../support/shape.ts";
import { type Clock, later, now } from "../support/time.ts";
import { dropQuotingFiles } from "./quoting/folder.ts";
import { latestListedId, markSettled } from "./episode_index.ts";
import { removeDrafts } from "./journal/drafts.ts";
import { appendRecords, readRecords } from "./journal/lines.ts";
import { makeJournalsDirectory } from "./sessions.ts";
import { dropAbridgement, journalPath, type Store } from "./store.ts";
import { dropWords } from "./words/segment_files.ts";

export const DELETIONS = ".deletions";

type Cause = RecordOf<"deleted">["cause"];

/** Deletes episodes, and gives their ids. */
export async function deleteEpisodes(
  store: Store,
  episodes: Iterable<Episode>,
  cause: Cause,
  clock: Clock,
): Promise<string[]> {
  const ids = new Set<string>();
  const removals: Promise<unknown>[] = [];
  try {
    for (const episode of episodes) {
      ids.add(episode.id);
      recordDeletion(store, episode, cause, clock);
      // The disk removes this journal while the next one is read.
      removals.push(removeJournal(store, episode.id).catch((error) => error));
    }
    const failure = (await Promise.all(removals)).find(Boolean);
    if (failure) throw failure;
  } finally {
    await Promise.all(removals);
    if (ids.size > 0) {
      dropQuotingFiles(store);
      dropWords(store, ids);
      removeDrafts(store, (id) => ids.has(id));
    }
  }
  return [...ids];
}

/** This comes first, so that a kill midway cannot let the text come back. */
function recordDeletion(store: Store, episode: Episode, cause: Cause, clock: Clock) {
  const { id, opened } = episode;
  const [key, at] = [firstEpisodeId(opened), now(clock)];
  const end = endOfItsTranscript(store, episode, clock);
  const before = end && later(end, withheldBefore(store, opened));
  const records: JournalRecord[] = before ? [{ type: "withheld", at, before }] : [];
  const pulled = opened.pulled && { author: opened.pulled.author, isOwn: opened.pulled.isOwn };
  records.push({ type: "deleted", at, episode: id, openedAt: opened.at, cause, pulled });
  // A prune of thousands cannot wait for the disk each time.
  appendDeletions(store, key, records, cause === "forget");
}

async function removeJournal(store: Store, id: string): Promise<void> {
  // It holds text too. It goes first, so that a kill leaves nothing that a second try would miss.
  dropAbridgement(store, id);
  await promises.unlink(journalPath(store, id)).catch((error) => {
    if (errorCode(error) !== "ENOENT") throw error;
  });
  dropAbridgement(store, id);
  markSettled(store, id);
}

/** Gives the time before which the session's transcript must not be read, if there is one. */
export function withheldBefore(store: Store, session: Session): string | undefined {
  const key = firstEpisodeId(session);
  return later(recordedTime(store, key), oldMark(store, key)) || undefined;
}

/** Tells how the last of the session's deleted episodes went, if it has any. */
export function deletionCause(store: Store, session: Session): Cause | undefined {
  return deletionsOf(store, firstEpisodeId(session))
    .filter((record) => record.type === "deleted").findLast((record) => !teammateOf(record))?.cause;
}

/** Keeps the session's episodes from reading what its transcript holds from before `before`. */
export function withholdBefore(store: Store, session: Session, before: string, clock: Clock): void {
  const key = firstEpisodeId(session);
  const latest = later(before, withheldBefore(store, session));
  appendDeletions(store, key, [{ type: "withheld", at: now(clock), before: latest }]);
}

/** Tells where the episode's part of the transcript ends, so that later episodes keep their own. */
function endOfItsTranscript(store: Store, episode: Episode, clock: Clock): string | undefined {
  const { id, opened, transcript } = episode;
  if (transcript === undefined) return undefined;
  const next = store.read(nextEpisodeId(id), { conversation: "none" });
  if (next) return next.opened.at;
  // If a later episode was deleted before this one, that deletion already covers both.
  return latestListedId(store, opened) === id ? now(clock) : undefined;
}

function deletionJournal(store: Store, key: string): string {
  return journalPath(store, key + DELETIONS);
}

export function deletionsOf(store: Store, key: string): JournalRecord[] {
  return readRecords(deletionJournal(store, key));
}

export function appendDeletions(
  store: Store,
  key: string,
  records: JournalRecord[],
  sync = true,
): void {
  makeJournalsDirectory(store);
  appendRecords(deletionJournal(store, key), records, { create: true, sync });
}

function recordedTime(store: Store, key: string): string {
  return deletionsOf(store, key)
    .reduce(
      (latest, record) => record.type === "withheld" ? later(latest, record.before) : latest,
      "",
    );
}

// Release 0.1.0 kept the withheld time only in a mark under withheld/. Such a mark counts until a start
// or `doctor --fix` has moved it into its deletion journal.

function oldMarkPath(store: Store, key = ""): string {
  return `${store.directory}/withheld/${key}`;
}

function oldMark(store: Store, key: string): string | undefined {
  return readText(oldMarkPath(store, key));
}

export function hasOldMarks(store: Store): boolean {
  return existsSync(oldMarkPath(store));
}

export function migrateOldMarks(store: Store, clock: Clock, deadline?: Deadline): void {
  for (const key of listDirectory(oldMarkPath(store)).filter(isEpisodeId)) {
    deadline?.check();
    const before = oldMark(store, key);
    if (!time(before) || before <= recordedTime(store, key)) continue;
    appendDeletions(store, key, [{ type: "withheld", at: now(clock), before }]);
  }
  rmSync(oldMarkPath(store), { recursive: true, force: true });
}
