// Replaces segments: small ones by a larger one, and any by one that lacks deleted words.

import { rmSync } from "node:fs";
import { fileSize } from "../../support/files.ts";
import { dropRules } from "../quoting/rules.ts";
import { hasJournal, journalStamp, type Store } from "../store.ts";
import { breakSeal, keepingSeal, unlessRefused, writeMark } from "./changes.ts";
import { merged } from "./merge.ts";
import { DamagedFile } from "./pages.ts";
import { type Contents, type IndexEntry, type Segment, segmentBytes } from "./segment.ts";
import {
  isLeftOver,
  isSegment,
  openSegment,
  removeNeedless,
  saveSegment,
  wordFiles,
} from "./segment_files.ts";

/** This bounds the time and the memory that it takes to rewrite a segment. */
const LARGEST_SEGMENT_BYTES = 16 << 20;
const FEWEST_MERGED = 4;
const MOST_MERGED = 32;
/** For more ids than this, it is quicker to go through all entries and journals. */
const FEW_IDS = 50;

/**
 * Sees to it that no file of the word index has a word from these episodes. Call it after their
 * journals have been deleted, or have had text erased: what is left of those is indexed anew. It may
 * be killed and called again. On a full disk it removes whole segments, which are then rebuilt.
 */
export function dropWords(store: Store, episodeIds: Iterable<string>): void {
  const ids = new Set(episodeIds);
  const isKept = ({ id }: IndexEntry) => !ids.has(id);
  const markRemaining = () => {
    if (ids.size > FEW_IDS) breakSeal(store);
    else for (const id of ids) if (hasJournal(store, id)) writeMark(store, id, "");
  };
  markRemaining();
  const clean = new Set<string>();
  // Another process may save a segment meanwhile, from what it read before the deletion.
  for (let paths; (paths = wordFiles(store).filter((path) => !clean.has(path))).length > 0;) {
    for (const path of paths) {
      const share = isSegment(path) ? shareOf(path, ids) : "all";
      if (share === "none") clean.add(path);
      else if (share === "all") keepingSeal(store, () => remove(path));
      else {
        const rewritten = unlessDamaged(() => rewrite(store, [path], () => isKept));
        if (rewritten) clean.add(rewritten);
        // Unless it has been replaced, this breaks the seal.
        remove(path);
      }
    }
  }
  markRemaining();
  dropRules(store);
}

function remove(path: string): void {
  rmSync(path, { force: true, recursive: true });
}

/** Tells how many of a segment's episodes are among `ids`, unless the file is gone or damaged. */
function shareOf(path: string, ids: Set<string>): "none" | "some" | "all" | undefined {
  return unlessDamaged(() =>
    reading(path, (segment) => {
      if (ids.size <= FEW_IDS && ![...ids].some((id) => segment.entryOf(id))) return "none";
      const { length } = segment.entries().filter(({ id }) => ids.has(id));
      return length === 0 ? "none" : length < segment.episodeCount ? "some" : "all";
    })
  );
}

/**
 * Merges the smallest segments once there are several of a like size, so that a word is rewritten
 * only a few times and a reader opens few files. It tells whether it did.
 * @throws {DamagedFile}
 */
export function mergeSome(store: Store, mostBytes = LARGEST_SEGMENT_BYTES): boolean {
  const paths = unlessRefused(() => wordFiles(store)) ?? [];
  removeNeedless(store, paths.filter((path) => isLeftOver(store, path)));
  const files = paths.filter(isSegment).map((path) => ({ path, size: fileSize(path) ?? 0 }))
    .sort((a, b) => a.size - b.size).slice(0, MOST_MERGED);
  let [count, total] = [0, 0];
  files.forEach(({ size }, place) => {
    total += size;
    const fits = total <= Math.min(mostBytes, LARGEST_SEGMENT_BYTES);
    if (fits && 2 * size <= total) count = place + 1;
  });
  if (count < FEWEST_MERGED) return false;
  const chosen = files.slice(0, count).map(({ path }) => path);
  return rewrite(store, chosen, (entries) => isBestCopy(store, entries)) !== undefined;
}

/** An episode is indexed anew whenever it has changed, so there may be several entries of it. */
function isBestCopy(store: Store, entries: IndexEntry[]): (entry: IndexEntry) => boolean {
  const worth = ({ id, stamp, isAbridged }: IndexEntry) =>
    stamp === journalStamp(store, id)
      ? Number.MAX_SAFE_INTEGER - Number(!!isAbridged)
      : parseInt(stamp);
  const best = new Map<string, IndexEntry>();
  for (const entry of entries) {
    const rival = best.get(entry.id);
    if (!rival || worth(entry) > worth(rival)) best.set(entry.id, entry);
  }
  return (entry) => best.get(entry.id) === entry;
}

/** Replaces segments by one with the chosen entries, and gives its path if it has saved one. */
function rewrite(
  store: Store,
  paths: string[],
  choose: (entries: IndexEntry[]) => (entry: IndexEntry) => boolean,
): string | undefined {
  const saved = saveSegment(store, () => {
    const versions = new Set<string>();
    const sources = paths.flatMap((path): Contents[] =>
      reading(path, (segment) => {
        if (versions.add(segment.version).size > 1) throw new DamagedFile(path);
        return [segment.contents()];
      }) ?? []
    );
    // Another process is rewriting them.
    if (sources.length < paths.length) return;
    const contents = merged(sources, choose(sources.flatMap(({ entries }) => entries)));
    return segmentBytes([...versions].join(), contents);
  });
  if (saved) removeNeedless(store, paths);
  return saved;
}

function reading<T>(path: string, read: (segment: Segment) => T): T | undefined {
  const file = openSegment(path);
  try {
    return file && read(file.segment);
  } finally {
    file?.close();
  }
}

function unlessDamaged<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
  }
}
