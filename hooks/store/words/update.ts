// Brings the word index up to date: in a hook as far as its time allows, and in a command at once.

import { rmSync } from "node:fs";
import type { Deadline } from "../../budget/deadline.ts";
import { isAbridged } from "../../episode/abridge.ts";
import type { Episode } from "../../episode/episode.ts";
import { keepHeapSmall } from "../../platform/heap.ts";
import { later } from "../../support/time.ts";
import { unsettledIds } from "../episode_index.ts";
import { REDACTION } from "../journal/old_text.ts";
import { dropRules, STATEMENT_KEY } from "../quoting/rules.ts";
import { allIds, journalPath, journalStamp, SHORT_BYTES, type Store } from "../store.ts";
import {
  breakSeal,
  markChanged,
  markedIds,
  readMark,
  readSeal,
  removeMarks,
  unlessRefused,
  writeMark,
  writeSeal,
} from "./changes.ts";
import { DamagedFile } from "./pages.ts";
import { dropWords, mergeSome } from "./rewriting.ts";
import { type IndexEntry, Segment, segmentBytes } from "./segment.ts";
import {
  isSegment,
  openSegment,
  saveSegment,
  type SegmentFile,
  wordFiles,
} from "./segment_files.ts";
import { SegmentWriter } from "./segment_writer.ts";

/** Raise this when a segment's layout changes. */
const FORMAT = 1;
/** A segment takes in about this much of the journals, which bounds the memory that making it needs. */
const BATCH_BYTES = 8_000_000;
/** About half of what a slow machine merges. */
const MERGED_BYTES_PER_MS = 5000;

/** The key of the entries that a command has to read again, whole. */
export const ABRIDGED = "@abridged";

export interface Indexer {
  /** Changes whenever the words, their keys or their weights do. */
  version: number;
  /** Reports an episode's words, turn by turn from 0, and gives the number of its last turn. */
  readWords(episode: Episode, add: SegmentWriter["add"]): number;
  /** A word that begins with `@` must be its own key. */
  keysOf(word: string): string[];
}

/** The stamps of some journals, by id. One that is gone has none. */
export type Stamps = Map<string, string | undefined>;

export type Queue = [id: string, stamp: string][];

export function versionOf({ version }: Pick<Indexer, "version">): string {
  return `${FORMAT}.${version}.${REDACTION}`;
}

/** Does what a hook has time for, the latest changes first. `except` is left for a later one. */
export function indexInSteps(
  store: Store,
  indexer: Indexer,
  deadline: Deadline,
  except?: string,
): void {
  const version = versionOf(indexer);
  mendingDamage(store, (unusable) => {
    const marked = readSeal(store) === version ? markedIds(store) : undefined;
    // A file that was written over leaves the seal whole, but does not open.
    if (marked) withSegments(store, version, unusable, () => {});
    const seal = marked ? undefined : beginSealing(store, version);
    const ids = marked ?? markedIds(store) ?? [];
    const stamps = stampsOf(store, ids.filter((id) => id !== except), deadline);
    const queue = marked
      ? queueOf(stamps, (id, stamp) => readMark(store, id) === stamp)
      : queueOf(compareAll(store, version, unusable, deadline).lacking, (id) => id === except);
    const hasWork = queue.length > 0;
    if (hasWork && indexBatch(store, indexer, queue, deadline)) return;
    for (const [id] of queue) stamps.delete(id);
    if (queue.length === 0) seal?.();
    settleMarks(store, stamps);
    if (hasWork && unusable.size === 0) {
      mergeSome(store, deadline.remainingMs * MERGED_BYTES_PER_MS);
    }
  });
}

/** Runs `work` again without each file that it finds damaged. Their episodes are then missed. */
export function mendingDamage<T>(store: Store, work: (unusable: Set<string>) => T): T {
  for (const unusable = new Set<string>();;) {
    try {
      return work(unusable);
    } catch (error) {
      if (!(error instanceof DamagedFile)) throw error;
      unusable.add(error.path);
      discard(store, error);
    }
  }
}

/** Whoever indexes next makes up for the file. In a store that is read-only, it stays. */
export function discard(store: Store, { path }: DamagedFile): void {
  breakSeal(store);
  unlessRefused(() => rmSync(path, { force: true, recursive: true }));
}

export function stampsOf(store: Store, ids: Iterable<string>, deadline?: Deadline): Stamps {
  const stamps: Stamps = new Map();
  for (const id of ids) {
    deadline?.check();
    stamps.set(id, unlessRefused(() => journalStamp(store, id)));
  }
  return stamps;
}

export interface Comparison {
  /** Those of all journals. */
  stamps: Stamps;
  /** Those of the journals that no segment has as they are now. */
  lacking: Stamps;
}

/** Compares every journal with the index, and takes out the words of those that are gone. */
export function compareAll(
  store: Store,
  version: string,
  unusable: Set<string>,
  deadline?: Deadline,
): Comparison {
  const entries = withSegments(store, version, unusable, (files) =>
    files.flatMap(({ segment }) => {
      deadline?.check();
      return segment.entries();
    }));
  const stamps = stampsOf(store, allIds(store), deadline);
  const lacking = new Map(stamps);
  const gone = new Set<string>();
  for (const { id, stamp } of entries) {
    if (!stamps.has(id)) gone.add(id);
    else if (stamps.get(id) === stamp) lacking.delete(id);
  }
  if (gone.size > 0) unlessRefused(() => dropWords(store, gone));
  return { stamps, lacking };
}

/**
 * Is called before all journals are compared with the index. What it gives makes the seal, once the
 * index lacks none, unless there was a change meanwhile that would have broken it.
 */
export function beginSealing(store: Store, version: string): () => void {
  const token = `pending ${Math.random()}`;
  writeSeal(store, token);
  for (const id of unsettledIds(store)) markChanged(store, id);
  return () => void (readSeal(store) === token && writeSeal(store, version));
}

/** Lists the journals that are to be indexed, with the one that changed last at the end. */
export function queueOf(
  stamps: Stamps,
  isIndexed: (id: string, stamp: string) => boolean,
): Queue {
  const changedMs = (stamp: string) => Number(stamp.split(".")[1]);
  return [...stamps]
    .filter((pair): pair is [string, string] => !!pair[1] && !isIndexed(pair[0], pair[1]))
    .sort(([, a], [, b]) => changedMs(a) - changedMs(b));
}

/** Takes journals from the end of `queue` for one segment. It gives that back if it was not saved. */
export function indexBatch(
  store: Store,
  indexer: Indexer,
  queue: Queue,
  deadline?: Deadline,
): Segment | undefined {
  let bytes: Buffer | undefined;
  const path = saveSegment(store, () => bytes = readBatch(store, indexer, queue, deadline));
  const segment = bytes && Segment.of(bytes);
  if (segment?.lookUp(STATEMENT_KEY, "[^\\t]*").length) dropRules(store);
  return path ? undefined : segment;
}

/** With a deadline, a long episode is abridged, so that no hook's cost grows with it. */
export function readBatch(
  store: Store,
  indexer: Indexer,
  queue: Queue,
  deadline?: Deadline,
): Buffer | undefined {
  const writer = new SegmentWriter(indexer.keysOf);
  // The rest of the time is for saving.
  const keptMs = (deadline?.remainingMs ?? 0) / 2;
  let bytes = 0;
  do {
    const [id, stamp] = queue.pop()!;
    if ((bytes += parseInt(stamp)) > BATCH_BYTES / 2) keepHeapSmall();
    const episode = store.read(id, { conversation: deadline && "latest" });
    if (isUnreadable(store, id)) markChanged(store, id);
    if (!episode) continue;
    const isCut = deadline && parseInt(stamp) >= SHORT_BYTES && isAbridged(episode) || undefined;
    if (isCut) writer.add(0, [ABRIDGED], 0);
    const lastTurn = indexer.readWords(episode, writer.add.bind(writer));
    writer.endEntry({ ...factsOf(episode), stamp, isAbridged: isCut, turnCount: lastTurn + 1 });
  } while (queue.length > 0 && bytes < BATCH_BYTES && (deadline?.remainingMs ?? 1) > keptMs);
  if (writer.entries.length > 0) return segmentBytes(versionOf(indexer), writer.contents());
}

/** Such a journal keeps its mark, so that it is found once it has been mended. */
function isUnreadable(store: Store, id: string): boolean {
  return store.skipped.has(journalPath(store, id));
}

function factsOf(episode: Episode): Omit<IndexEntry, "stamp" | "turnCount"> {
  const { id, branch = null, opened: { provider, at }, lastSeenAt, notes, turns } = episode;
  const times = [
    ...notes.map((note) => note.at),
    ...turns.map((turn) => turn.lastAt ?? turn.at),
    episode.continuation?.lastActiveAt,
  ];
  const activeMs = Date.parse(times.reduce<string>(later, lastSeenAt));
  return { id, branch, provider, startedMs: Date.parse(at), activeMs };
}

/** Notes that marked journals are indexed at these stamps. */
export function settleMarks(store: Store, stamps: Stamps): void {
  if (stamps.size === 0) return;
  // An older release may go on with an open episode, and would not mark it.
  const open = new Set(unsettledIds(store));
  for (const id of stamps.keys()) if (isUnreadable(store, id)) stamps.delete(id);
  for (const [id, stamp = ""] of stamps) {
    if (open.has(id) && readMark(store, id) !== stamp) writeMark(store, id, stamp);
  }
  const closed = [...stamps.keys()].filter((id) => !open.has(id));
  removeMarks(store, closed);
  for (const [id, stamp] of stampsOf(store, closed)) {
    if (stamp !== stamps.get(id)) markChanged(store, id);
  }
}

/**
 * Opens the saved segments, but for the `unusable` ones.
 * @throws {DamagedFile} Also for one of another version.
 */
export function withSegments<T>(
  store: Store,
  version: string,
  unusable: Set<string>,
  use: (files: SegmentFile[]) => T,
  open = (path: string) => openSegment(path),
): T {
  const files = new Map<string, SegmentFile>();
  try {
    // A file that is gone by the time it is opened has been merged into a new one.
    for (let isWhole = false; !isWhole;) {
      isWhole = true;
      for (const path of unlessRefused(() => wordFiles(store)) ?? []) {
        if (!isSegment(path) || files.has(path) || unusable.has(path)) continue;
        const file = open(path);
        if (file) files.set(path, file);
        else isWhole = false;
        if (file && file.segment.version !== version) throw new DamagedFile(path);
      }
    }
    return use([...files.values()]);
  } finally {
    for (const { close } of files.values()) close();
  }
}
