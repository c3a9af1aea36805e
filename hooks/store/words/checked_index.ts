// Gives a command an index that agrees with the journals. It looks at all of them only if the seal is
// broken, a file is damaged, or a journal turns out to have changed without a mark.

import { existsSync } from "node:fs";
import { take } from "../../support/iterables.ts";
import { openings } from "../episode_index.ts";
import { withoutPreview } from "../preview.ts";
import { allIds, journalsDirectory, type Store } from "../store.ts";
import { markedIds, readSeal } from "./changes.ts";
import { mergeSome } from "./rewriting.ts";
import { type IndexEntry, Segment } from "./segment.ts";
import type { SegmentFile } from "./segment_files.ts";
import {
  ABRIDGED,
  beginSealing,
  compareAll,
  indexBatch,
  type Indexer,
  mendingDamage,
  type Queue,
  queueOf,
  readBatch,
  settleMarks,
  type Stamps,
  stampsOf,
  versionOf,
  withSegments,
} from "./update.ts";
import { WordIndex } from "./word_index.ts";

/** An older release marks nothing when it adds a note to one of the latest episodes. */
const LATEST_CHECKED = 5;
/** For more journals than this, it is quicker to compare them all. */
const MOST_CHECKED_APART = 500;
/** A question that has less than this to index writes nothing, and leaves that to the next hook. */
const WORTH_SAVING_BYTES = 200_000;

export interface IndexOptions {
  onProgress(done: number, total: number): void;
  /** What is indexed is saved, however little it is. */
  savesAll?: boolean;
}

class UnmarkedChange extends Error {}

/** `use` is called again if the index proves to be wrong, so it must only read. */
export function withWordIndex<T>(
  store: Store,
  indexer: Indexer,
  options: IndexOptions,
  use: (index: WordIndex) => T,
): T {
  if (!existsSync(journalsDirectory(store))) return use(new WordIndex([], () => false));
  return mendingDamage(store, (unusable) => {
    const answer = (isDoubted: boolean) => {
      const lend = (files: SegmentFile[], state: State) => {
        addUnsavedTurns(store, indexer, state);
        const segments = [...files.map(({ segment }) => segment), ...state.unsaved];
        return use(new WordIndex(segments, (entry) => isCurrent(store, segments, state, entry)));
      };
      return withUpdated(withoutPreview(store), indexer, { ...options, isDoubted, unusable }, lend);
    };
    try {
      return answer(unusable.size > 0);
    } catch (error) {
      if (!(error instanceof UnmarkedChange)) throw error;
      return answer(true);
    }
  });
}

interface State {
  /** The journals that have been looked at. */
  stamps: Stamps;
  /** Those are all that there are. */
  hasAll: boolean;
  unsaved: Segment[];
}

function withUpdated<T>(
  store: Store,
  indexer: Indexer,
  options: IndexOptions & { isDoubted: boolean; unusable: Set<string> },
  lend: (files: SegmentFile[], state: State) => T,
): T {
  const { savesAll, isDoubted, unusable } = options;
  const version = versionOf(indexer);
  const isSealed = !isDoubted && readSeal(store) === version;
  const marked = markedIds(store);
  const isEnough = isSealed && marked && marked.length <= MOST_CHECKED_APART;
  const seal = isEnough || (!savesAll && isShort(store)) ? undefined : beginSealing(store, version);
  const all = isEnough ? undefined : compareAll(store, version, unusable);
  const latest = () => take(openings(store), LATEST_CHECKED).map(({ id }) => id);
  const stamps = all?.stamps ?? stampsOf(store, [...marked ?? [], ...latest()]);

  const state: State = { stamps, hasAll: !!all, unsaved: [] };

  return withSegments(store, version, unusable, (files) => {
    const segments = files.map(({ segment }) => segment);
    const cut = stampsOf(store, abridgedIds(segments));
    for (const [id, stamp] of cut) stamps.set(id, stamp);
    const queue = queueOf(
      new Map([...all?.lacking ?? stamps, ...cut]),
      (id, stamp) => (!all || cut.has(id)) && hasWhole(segments, id, stamp),
    );
    if (!savesAll && !seal && bytesOf(queue) < WORTH_SAVING_BYTES) {
      return lend(files, keepInMemory(store, indexer, queue, state));
    }
    state.unsaved = saveAll(store, indexer, queue, options);
    if (state.unsaved.length === 0) {
      seal?.();
      settleMarks(store, new Map(marked?.map((id) => [id, stamps.get(id)])));
    }
    return withSegments(store, version, unusable, (saved) => lend(saved, state));
  });
}

function abridgedIds(segments: Segment[]): string[] {
  const holders = segments.filter((each) => each.lookUp(ABRIDGED, "").length > 0);
  return Array.from(
    new WordIndex(holders, () => true).episodes({ keys: [ABRIDGED] }),
    ({ id }) => id,
  );
}

/** Indexes these journals, and gives the segments that could not be saved. */
function saveAll(
  store: Store,
  indexer: Indexer,
  queue: Queue,
  { onProgress, unusable }: IndexOptions & { unusable: Set<string> },
): Segment[] {
  const unsaved: Segment[] = [];
  const isLong = bytesOf(queue) >= WORTH_SAVING_BYTES;
  // A damaged file that could not be removed would stop each merge.
  const mayMerge = ![...unusable].some((path) => existsSync(path));
  for (const total = queue.length; queue.length > 0;) {
    if (isLong) onProgress(total - queue.length, total);
    const segment = indexBatch(store, indexer, queue);
    if (segment) unsaved.push(segment);
    while (mayMerge && mergeSome(store));
  }
  return unsaved;
}

function bytesOf(queue: Queue): number {
  return queue.reduce((sum, [, stamp]) => sum + parseInt(stamp), 0);
}

/** Whether all of the history is quicker to read again than to save. */
function isShort(store: Store): boolean {
  const ids = allIds(store);
  return ids.length <= MOST_CHECKED_APART &&
    bytesOf(queueOf(stampsOf(store, ids), () => false)) < WORTH_SAVING_BYTES;
}

function keepInMemory(store: Store, indexer: Indexer, queue: Queue, state: State): State {
  while (queue.length > 0) {
    const bytes = readBatch(store, indexer, queue);
    if (bytes) state.unsaved.push(Segment.of(bytes));
  }
  return state;
}

function hasWhole(segments: Segment[], id: string, stamp: string | undefined): boolean {
  return segments.some((segment) => {
    const entry = segment.entryOf(id);
    return entry && entry.stamp === stamp && !entry.isAbridged;
  });
}

/** A command sees turns that no hook has stored yet. Their words are not saved either. */
function addUnsavedTurns(store: Store, indexer: Indexer, state: State): void {
  const queue: Queue = [...store.unsaved].filter(([, records]) => records.length > 0)
    .map(([id]) => [id, "0.unsaved"]);
  for (const [id, stamp] of queue) state.stamps.set(id, stamp);
  keepInMemory(store, indexer, queue, state);
}

function isCurrent(store: Store, segments: Segment[], state: State, entry: IndexEntry): boolean {
  const { id, stamp, isAbridged } = entry;
  const wasChecked = state.hasAll || state.stamps.has(id);
  const current = (wasChecked ? state.stamps : stampsOf(store, [id])).get(id);
  if (stamp === current && !isAbridged) return true;
  if (hasWhole(segments, id, current)) return false;
  // Another process may have indexed a later state of it since.
  if (wasChecked) return current !== undefined;
  throw new UnmarkedChange();
}
