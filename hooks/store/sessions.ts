// Finds a session's episode, and makes the changes to it that the index has to follow.

import { existsSync, utimesSync } from "node:fs";
import type { Episode } from "../episode/episode.ts";
import { foldEpisode } from "../episode/fold.ts";
import {
  chainRoots,
  firstEpisodeId,
  nextEpisodeId,
  placeInChains,
  type Session,
} from "../episode/ids.ts";
import { orderOf, orderOfNote, steadyTime } from "../episode/order.ts";
import type { JournalRecord, RecordOf } from "../episode/records.ts";
import { fileSize, makePrivateDirectory } from "../support/files.ts";
import { type Clock, MINUTE_MS } from "../support/time.ts";
import {
  addPastListing,
  latestListedId,
  listNote,
  listOpening,
  listWork,
  markCovered,
  markLatest,
  markSettled,
  markUnsettled,
  unsettledIds,
  unsettledSinceMs,
} from "./episode_index.ts";
import { takeBriefing } from "./quoting/held_briefings.ts";
import { dropOverlaps } from "./quoting/overlaps.ts";
import { dropPrepared } from "./quoting/prepared.ts";
import { appendRecords, editRecords } from "./journal/lines.ts";
import { advanceClock, steadyNow } from "./steady_clock.ts";
import {
  type ConversationPart,
  dropAbridgement,
  hasJournal,
  journalPath,
  journalsDirectory,
  type ReadOptions,
  type Store,
} from "./store.ts";
import { placingJournal } from "./words/changes.ts";
import { dropWords } from "./words/rewriting.ts";

const MAX_RESUMES_FOLLOWED = 5;

export function latestEpisode(
  store: Store,
  session: Session,
  options?: ReadOptions,
): Episode | undefined {
  let id = latestListedId(store, firstEpisodeId(session));
  let before: string | undefined;
  while (hasJournal(store, nextEpisodeId(id))) [before, id] = [id, nextEpisodeId(id)];
  // The last journal is empty if another hook has only just made it, or was killed at that moment.
  return store.read(id, options) ?? store.read(before, options);
}

/** Gives all of a session's episodes that are here, the oldest first. */
export function sessionEpisodes(
  store: Store,
  sessionKey: string,
  options?: ReadOptions,
  except?: string,
): Episode[] {
  return chainRoots(sessionKey).flatMap((root) => usedIds(store, sessionKey, root))
    .flatMap((id) => (id !== except && store.read(id, options)) || [])
    .sort((a, b) => Date.parse(a.opened.at) - Date.parse(b.opened.at));
}

/** Gives the id that comes after all those in use, in one of a session's chains. */
export function freeId(store: Store, sessionKey: string, chain: "main" | "side"): string {
  const root = chainRoots(sessionKey)[chain === "main" ? 0 : 1];
  const last = usedIds(store, sessionKey, root).at(-1) ?? root;
  return hasJournal(store, last) ? nextEpisodeId(last) : last;
}

/** A chain has holes where episodes were deleted or never pulled, so the index says how far it goes. */
function usedIds(store: Store, sessionKey: string, root: string): string[] {
  const { place = 0 } = placeInChains(sessionKey, latestListedId(store, root)) ?? {};
  const ids = [root];
  for (let id = nextEpisodeId(root); ids.length <= place || hasJournal(store, id);) {
    ids.push(id);
    id = nextEpisodeId(id);
  }
  return ids;
}

/** Gives the last few episodes that led up to `episode` in its session, the latest first. */
export function resumedEpisodes(
  store: Store,
  episode: Episode,
  conversation: ConversationPart = "none",
): Episode[] {
  const resumed: Episode[] = [];
  while (resumed.length < MAX_RESUMES_FOLLOWED) {
    const { previous: id } = (resumed.at(-1) ?? episode).opened;
    const previous = store.read(id, { conversation });
    if (!previous) break;
    resumed.push(previous);
  }
  return resumed;
}

/** Gives the episode that `opened` would begin, and writes nothing. */
export function draftEpisode(store: Store, opened: RecordOf<"opened">, clock: Clock): Episode {
  const id = opened.previous
    ? nextEpisodeId(opened.previous)
    : latestListedId(store, firstEpisodeId(opened));
  return foldEpisode(id, [{ steadyMs: steadyNow(store, clock()), ...opened }]) as Episode;
}

/** A store with no journals yet has a whole index. */
export function makeJournalsDirectory(store: Store): void {
  if (existsSync(journalsDirectory(store))) return;
  markCovered(store, "complete");
  makePrivateDirectory(journalsDirectory(store));
}

/** Writes a draft's first record. The index is written first, so that no kill can hide a journal. */
export function createEpisode(store: Store, draft: Episode, clock: Clock): void {
  makeJournalsDirectory(store);
  markUnsettled(store, draft.id);
  listOpening(store, draft);
  advanceClock(store, draft.opened.steadyMs ?? 0, clock());
  const path = journalPath(store, draft.id);
  placingJournal(store, draft.id, () => appendRecords(path, [draft.opened], { create: true }));
  markLatest(store, draft);
}

/** Closes an episode. It stays unsettled, or becomes so again, until it has its continuation. */
export function appendEnd(store: Store, episode: Episode, ended: RecordOf<"ended">): void {
  if (episode.ended) markUnsettled(store, episode.id);
  store.append(episode, [ended], { sync: true });
}

export function appendReopening(store: Store, episode: Episode, at: string): void {
  markUnsettled(store, episode.id);
  store.append(episode, [{ type: "reopened", at }], { sync: true });
}

/** Takes turns back from an episode that has ended. Recovery then gives it a new continuation. */
export function appendRewinds(
  store: Store,
  episode: Episode,
  rewinds: RecordOf<"rewound">[],
): void {
  if (!store.isPreview) markUnsettled(store, episode.id);
  store.append(episode, rewinds);
  if (!store.isPreview) dropWords(store, [episode.id]);
}

/** Takes a prompt out of an episode, with the copies that other scopes' hooks wrote. */
export function erasePrompt(store: Store, id: string, prompt: RecordOf<"prompt">): void {
  const isCopy = (record: JournalRecord) =>
    record.type === "prompt" && record.text === prompt.text &&
    record.transcriptOffset === prompt.transcriptOffset;
  editRecords(
    journalPath(store, id),
    (records) => records.map((record) => isCopy(record) ? undefined : record),
  );
  dropAbridgement(store, id);
  dropWords(store, [id]);
}

export function appendNote(store: Store, episode: Episode, note: RecordOf<"note">): void {
  listNote(store, episode, note);
  advanceClock(store, orderOfNote(note));
  store.append(episode, [note], { sync: true });
}

/** Lists a finished episode for later briefings. Recovery then stops looking at it. */
export function settle(store: Store, episode: Episode): void {
  listAsSettled(store, episode);
  for (const kind of ["briefing", "handover"] as const) takeBriefing(store, episode.id, kind);
  dropPrepared(store, episode.id);
  dropOverlaps(store, episode.id);
}

export function listAsSettled(store: Store, episode: Episode): void {
  const { id, continuation, lastSeenAt } = episode;
  advanceClock(store, Math.max(orderOf(episode), steadyTime(episode, lastSeenAt)));
  if (continuation && continuation.weight !== "none") {
    listWork(store, episode, continuation.weight, continuation.lastActiveAt);
  }
  markSettled(store, id);
}

/** Lists a finished episode that may be older than the latest. Its journal is still at `draft`. */
export function listPastEpisode(store: Store, episode: Episode, draft: string): void {
  const { continuation, lastSeenAt, notes } = episode;
  makeJournalsDirectory(store);
  listOpening(store, episode);
  markLatest(store, episode);
  if (continuation && continuation.weight !== "none") {
    listWork(store, episode, continuation.weight, continuation.lastActiveAt, addPastListing);
  }
  for (const note of notes) listNote(store, episode, note, addPastListing);
  advanceClock(store, Math.max(orderOf(episode), ...notes.map(orderOfNote)));
  // A start that has lost the index takes the files' times for the episodes' ages.
  const endedAt = new Date(Math.min(Date.parse(lastSeenAt), orderOf(episode)));
  utimesSync(draft, endedAt, endedAt);
}

/** A hook that was killed while opening an episode leaves it in the index with no journal. */
export function dropAbandonedOpenings(store: Store, clock: Clock): void {
  for (const id of unsettledIds(store)) {
    if (fileSize(journalPath(store, id))) continue;
    if (clock() - (unsettledSinceMs(store, id) ?? Infinity) > MINUTE_MS) markSettled(store, id);
  }
}
