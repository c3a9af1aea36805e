// Finds episodes by their words. No hook touches this index: each command that uses it first takes in
// the journals that have changed, which it knows by their size and time.

import { statSync } from "node:fs";
import type { Episode } from "../../episode/episode.ts";
import { errorCode } from "../../support/errors.ts";
import { shortHash } from "../../support/hash.ts";
import { REDACTION } from "../journal/old_text.ts";
import { allIds, hasJournal, journalPath, type Store } from "../store.ts";
import {
  type IndexEntry,
  type Match,
  MAX_ENTRIES,
  readSegment,
  type Segment,
  SegmentWriter,
} from "./segment.ts";
import { openSegments, saveSegment, type SegmentFile } from "./segment_files.ts";

/** Journals that are shorter than this together are quicker to read again than to save. */
const WORTH_SAVING_BYTES = 1 << 20;
/** A segment is full once it has taken in this much, which bounds the memory that making it needs. */
const FULL_BYTES = 8 << 20;

export interface Indexer {
  /** Changes whenever `wordsOf` would give other words. */
  version: number;
  /** Gives each word of an episode with its weight, a whole number above 0. */
  wordsOf(episode: Episode): Map<string, number>;
  onProgress?(done: number, total: number): void;
}

export interface WordIndex {
  entries: IndexEntry[];
  /** For each key, gives every entry's best score among the words that match it, or 0. */
  scores(
    keys: string[],
    score: (weight: number, match: Match) => number,
    anywhere?: boolean,
  ): Float32Array[];
}

export function withWordIndex<T>(store: Store, indexer: Indexer, use: (index: WordIndex) => T): T {
  const version = `${indexer.version}.${REDACTION}`;
  const files = openSegments(store, version);
  try {
    const stamps = stampsOf(store);
    const kept = keepCurrent(files, stamps);
    const made = takeIn(store, indexer, version, missingFrom(kept, stamps), stamps, files);
    return use(indexOf([...kept, ...made], stamps));
  } finally {
    for (const { close } of files) close();
  }
}

type Stamps = Map<string, string>;

function stampsOf(store: Store): Stamps {
  const stamps: Stamps = new Map();
  for (const id of allIds(store)) {
    const stats = statSync(journalPath(store, id), { throwIfNoEntry: false });
    if (stats?.size) stamps.set(id, `${stats.size} ${Math.floor(stats.mtimeMs)}`);
  }
  return stamps;
}

function bytesOf(stamps: (string | undefined)[]): number {
  return stamps.reduce((sum, stamp) => sum + parseInt(stamp ?? "0"), 0);
}

function missingFrom(segments: Segment[], stamps: Stamps): string[] {
  const missing = new Set(stamps.keys());
  for (const { entries } of segments) {
    for (const { id, stamp } of entries) if (stamps.get(id) === stamp) missing.delete(id);
  }
  return [...missing];
}

/** Gives the segments that stay. One that holds the words of a deleted episode never does. */
function keepCurrent(files: SegmentFile[], stamps: Stamps): Segment[] {
  const sound = files.flatMap(({ segment }) =>
    segment?.entries.every(({ id }) => stamps.has(id)) ? [segment] : []
  );
  const willSave = bytesOf(missingFrom(sound, stamps).map((id) => stamps.get(id))) >=
    WORTH_SAVING_BYTES;
  // A segment that is less than half full is made again along with the new episodes. So is one whose
  // episodes another has too, as when two commands were indexing at once.
  const seen = new Set<string>();
  const kept = sound.filter(({ entries }) => {
    const current = entries.filter(({ id, stamp }) => stamps.get(id) === stamp && !seen.has(id));
    const isHalfFull = current.length >= MAX_ENTRIES / 2 ||
      bytesOf(current.map(({ stamp }) => stamp)) >= FULL_BYTES / 2;
    const stays = current.length > 0 && (isHalfFull || !willSave);
    if (stays) { for (const { id } of current) seen.add(id); }
    return stays;
  });
  for (const { segment, isFinished, remove } of files) {
    if (isFinished && !(segment && kept.includes(segment))) ifWritable(remove);
  }
  return kept;
}

/** Makes segments of `ids`. It adds the files that it saves to `files`. */
function takeIn(
  store: Store,
  indexer: Indexer,
  version: string,
  ids: string[],
  stamps: Stamps,
  files: SegmentFile[],
): Segment[] {
  const isWorthSaving = bytesOf(ids.map((id) => stamps.get(id))) >= WORTH_SAVING_BYTES;
  // Episodes of one time share a segment, so that a prune or a late note touches few segments.
  const timeOf = (id: string) => Number(stamps.get(id)?.split(" ")[1]);
  const queue = ids.map((id) => ({ id, ms: timeOf(id) })).sort((a, b) => b.ms - a.ms);
  const segments: Segment[] = [];
  while (queue.length > 0) {
    const writer = new SegmentWriter();
    for (let bytes = 0; bytes < FULL_BYTES && writer.entries.length < MAX_ENTRIES;) {
      const { id } = queue.pop() ?? {};
      if (id === undefined) break;
      const [episode, stamp = ""] = [store.read(id), stamps.get(id)];
      if (!episode) continue;
      const { branch = null, opened: { provider, at } } = episode;
      const entry = { id, stamp, branch, provider, startedMs: Date.parse(at) };
      writer.add(entry, indexer.wordsOf(episode));
      bytes += bytesOf([stamp]);
    }
    const bytes = writer.bytes(version);
    const name = shortHash(JSON.stringify(writer.entries));
    const file = isWorthSaving ? ifWritable(() => saveSegment(store, name, bytes)) : undefined;
    if (file) files.push(file);
    // An episode may have been forgotten since it was read.
    if (file && !writer.entries.every(({ id }) => hasJournal(store, id))) file.remove();
    const inMemory = { size: bytes.length, read: bytes.subarray.bind(bytes) };
    segments.push(file?.segment ?? readSegment(inMemory) as Segment);
    if (queue.length > 0) indexer.onProgress?.(ids.length - queue.length, ids.length);
  }
  return segments;
}

/** A store that is full or read-only can still be searched. */
function ifWritable<T>(write: () => T): T | undefined {
  try {
    return write();
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
  }
}

function indexOf(segments: Segment[], stamps: Stamps): WordIndex {
  const entries: IndexEntry[] = [];
  const seen = new Set<string>();
  const places = segments.map((segment) =>
    segment.entries.map((entry) => {
      const counts = stamps.get(entry.id) === entry.stamp && !seen.has(entry.id);
      if (counts) seen.add(entry.id);
      return counts ? entries.push(entry) - 1 : -1;
    })
  );
  const scores: WordIndex["scores"] = (keys, score, anywhere = false) => {
    const lists = keys.map(() => new Float32Array(entries.length));
    segments.forEach((segment, number) =>
      segment.find(keys, anywhere, (key, entry, weight, match) => {
        const [list, place] = [lists[key] as Float32Array, places[number]?.[entry] ?? -1];
        if (place >= 0) list[place] = Math.max(list[place] ?? 0, score(weight, match));
      })
    );
    return lists;
  };
  return { entries, scores };
}
