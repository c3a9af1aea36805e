// Finds episodes by their words. No hook touches this index: each command that uses it first takes in
// the journals that have changed, which it knows by their size and time.

import { statSync } from "node:fs";
import type { Episode } from "../../episode/episode.ts";
import { errorCode } from "../../support/errors.ts";
import { shortHash } from "../../support/hash.ts";
import { REDACTION } from "../journal/old_text.ts";
import { allIds, hasJournal, journalPath, type Store } from "../store.ts";
import { type IndexEntry, type Match, MAX_ENTRIES, readSegment, type Segment } from "./segment.ts";
import { openSegments, saveSegment, type SegmentFile } from "./segment_files.ts";
import { SegmentWriter } from "./segment_writer.ts";

/** Journals that are shorter than this together are quicker to read again than to save. */
const WORTH_SAVING_BYTES = 1_000_000;
/** A segment is full once it has taken in this much, which bounds the memory that making it needs. */
const FULL_BYTES = 8_000_000;

export interface Indexer {
  /** Changes whenever the words or their keys do. */
  version: number;
  /** Reports each word of an episode with a weight, which is a whole number from 0. */
  readWords(episode: Episode, report: (word: string, weight: number) => void): void;
  keysOf(word: string): string[];
  onProgress?(done: number, total: number): void;
}

export interface WordIndex {
  entries: IndexEntry[];
  /** For each key, gives every entry's best score among the keys that match it, or 0. */
  scores(
    keys: string[],
    score: (weight: number, match: Match) => number,
    anywhere?: boolean,
  ): Map<string, Float32Array>;
}

interface Journal extends Pick<IndexEntry, "id" | "size" | "modifiedMs"> {
  /** Some segment has it as it is now. */
  isIndexed: boolean;
}

/** A segment, and for each of its entries the journal, unless that has changed or another has it. */
interface Part {
  segment: Segment;
  journals: (Journal | undefined)[];
}

export function withWordIndex<T>(store: Store, indexer: Indexer, use: (index: WordIndex) => T): T {
  const version = `${indexer.version}.${REDACTION}`;
  const files = openSegments(store, version);
  try {
    const journals = journalsOf(store);
    const missing = () => [...journals.values()].filter(({ isIndexed }) => !isIndexed);
    let parts = files.flatMap(({ segment }) => segment && partOf(segment, journals) || []);
    const saves = bytesOf(missing()) >= WORTH_SAVING_BYTES;
    // A segment that is less than half full is made again along with the new episodes.
    const sparse = parts.filter((part) => saves && !isHalfFull(part));
    sparse.forEach(release);
    parts = parts.filter((part) => !sparse.includes(part));
    for (const file of files) {
      const stays = parts.some(({ segment }) => segment === file.segment);
      if (file.isFinished && !stays) ifWritable(file.remove);
    }

    const queue = missing().sort((a, b) => b.modifiedMs - a.modifiedMs);
    const writer = new SegmentWriter(indexer.keysOf);
    for (const total = queue.length; queue.length > 0;) {
      const entries = takeIn(store, indexer, queue, writer);
      const bytes = writer.finish(version);
      const file = saves ? save(store, entries, bytes) : undefined;
      if (file) files.push(file);
      const segment = file?.segment ??
        readSegment({ size: bytes.length, read: bytes.subarray.bind(bytes) });
      const part = segment && partOf(segment, journals);
      if (part) parts.push(part);
      if (queue.length > 0) indexer.onProgress?.(total - queue.length, total);
    }
    return use(indexOf(parts));
  } finally {
    for (const { close } of files) close();
  }
}

function journalsOf(store: Store): Map<string, Journal> {
  const journals = new Map<string, Journal>();
  const options = { throwIfNoEntry: false };
  for (const id of allIds(store)) {
    const stats = statSync(journalPath(store, id), options);
    if (!stats?.size) continue;
    const unsaved = store.unsaved.has(id) ? JSON.stringify(store.unsaved.get(id)).length : 0;
    const [size, modifiedMs] = [stats.size + unsaved, Math.floor(stats.mtimeMs)];
    journals.set(id, { id, size, modifiedMs, isIndexed: false });
  }
  return journals;
}

/** Gives `undefined` for a segment that is of no use, or holds the words of a deleted episode. */
function partOf(segment: Segment, all: Map<string, Journal>): Part | undefined {
  const named = segment.entries.map(({ id }) => all.get(id));
  if (named.includes(undefined)) return undefined;
  const journals = named.map((journal, place) => {
    const { size, modifiedMs } = segment.entries[place] as IndexEntry;
    if (journal?.size !== size || journal.modifiedMs !== modifiedMs || journal.isIndexed) return;
    journal.isIndexed = true;
    return journal;
  });
  return journals.some(Boolean) ? { segment, journals } : undefined;
}

function bytesOf(journals: Part["journals"]): number {
  return journals.reduce((sum, journal) => sum + (journal?.size ?? 0), 0);
}

function isHalfFull({ journals }: Part): boolean {
  return journals.filter(Boolean).length >= MAX_ENTRIES / 2 || bytesOf(journals) >= FULL_BYTES / 2;
}

function release({ journals }: Part): void {
  for (const journal of journals) if (journal) journal.isIndexed = false;
}

/** Fills a segment from the end of `queue`. Episodes of one time share it, so a prune drops few. */
function takeIn(store: Store, indexer: Indexer, queue: Journal[], writer: SegmentWriter) {
  let bytes = 0;
  while (queue.length > 0 && bytes < FULL_BYTES && writer.entries.length < MAX_ENTRIES) {
    const { id, size, modifiedMs } = queue.pop() as Journal;
    const episode = store.read(id);
    if (!episode) continue;
    const { branch = null, opened: { provider, at } } = episode;
    writer.entries.push({ id, size, modifiedMs, branch, provider, startedMs: Date.parse(at) });
    indexer.readWords(episode, (word, weight) => writer.add(word, weight));
    bytes += size;
  }
  return writer.entries;
}

function save(store: Store, entries: IndexEntry[], bytes: Buffer): SegmentFile | undefined {
  const file = ifWritable(() => saveSegment(store, shortHash(JSON.stringify(entries)), bytes));
  // An episode may have been forgotten since it was read.
  if (!entries.every(({ id }) => hasJournal(store, id))) file?.remove();
  return file;
}

/** A store that is full or read-only can still be searched. */
function ifWritable<T>(write: () => T): T | undefined {
  try {
    return write();
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
  }
}

function indexOf(parts: Part[]): WordIndex {
  const entries: IndexEntry[] = [];
  const places = parts.map(({ segment, journals }) =>
    segment.entries.map((entry, place) => journals[place] ? entries.push(entry) - 1 : -1)
  );
  const scores: WordIndex["scores"] = (keys, score, anywhere = false) => {
    const lists = new Map(keys.map((key) => [key, new Float32Array(entries.length)]));
    if (keys.length === 0) return lists;
    parts.forEach(({ segment }, number) =>
      segment.find(keys, anywhere, (key, entry, weight, match) => {
        const list = lists.get(key) as Float32Array;
        const place = places[number]?.[entry] ?? -1;
        if (place >= 0) list[place] = Math.max(list[place] ?? 0, score(weight, match));
      })
    );
    return lists;
  };
  return { entries, scores };
}
