// Keeps the word index's segments in index/words/. Any number of processes may work there at once:
// an episode that two segments have is found once, and one that is lost breaks the seal.

import {
  closeSync,
  constants,
  existsSync,
  lstatSync,
  openSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { errorCode } from "../../support/errors.ts";
import { listDirectory, removeFile, writePrivate } from "../../support/files.ts";
import { MINUTE_MS } from "../../support/time.ts";
import type { Store } from "../store.ts";
import { keepingSeal, SEGMENTS, unlessRefused } from "./changes.ts";
import { checkedReader, DamagedFile } from "./pages.ts";
import { Segment } from "./segment.ts";

const FINISHED = ".segment";
const UNFINISHED = ".draft";
const ABANDONED_MS = 10 * MINUTE_MS;

export interface SegmentFile {
  path: string;
  /** Until it is closed it can be read, even if another process has removed its file. */
  segment: Segment;
  close(): void;
}

/** Lists every file of the folder, whoever made it. */
export function wordFiles({ directory }: Store): string[] {
  const folder = `${directory}/${SEGMENTS}`;
  return listDirectory(folder).map((name) => `${folder}/${name}`);
}

export function isSegment(path: string): boolean {
  return path.endsWith(FINISHED);
}

/**
 * Gives `undefined` if the file is gone.
 * @throws {DamagedFile}
 */
export function openSegment(path: string, mostChecked?: number): SegmentFile | undefined {
  let fd: number | undefined;
  try {
    // A pipe in its place must not keep a hook waiting.
    const opened = fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    return {
      path,
      segment: new Segment(checkedReader(fd, path, mostChecked)),
      close: () => closeSync(opened),
    };
  } catch (error) {
    if (fd !== undefined) closeSync(fd);
    if (errorCode(error) !== "ENOENT" || wasListed(path)) throw new DamagedFile(path);
  }
}

/** A link that leads nowhere cannot be opened either. */
function wasListed(path: string): boolean {
  return unlessRefused(() => lstatSync(path)) !== undefined;
}

/**
 * Saves the segment that `make` gives, and tells its path, or `undefined` if that was not possible.
 * Its file is begun before `make` reads anything, and a deletion removes all unfinished files. So
 * words that were read before a deletion are never saved after it.
 */
export function saveSegment(store: Store, make: () => Buffer | undefined): string | undefined {
  const name = `${store.directory}/${SEGMENTS}/${Math.random().toString(36).slice(2)}`;
  const [draft, path] = [name + UNFINISHED, name + FINISHED];
  unlessRefused(() => keepingSeal(store, () => writePrivate(draft, "")));
  try {
    const bytes = make();
    return bytes && unlessRefused(() => {
      writeFileSync(draft, bytes, { flag: "r+" });
      keepingSeal(store, () => renameSync(draft, path));
      return path;
    });
  } finally {
    if (existsSync(draft)) removeNeedless(store, [draft]);
  }
}

/** Removes files that the index is whole without. */
export function removeNeedless(store: Store, paths: string[]): void {
  if (paths.length === 0) return;
  keepingSeal(store, () => paths.forEach((path) => unlessRefused(() => removeFile(path))));
}

/** Tells an older release's file, or one that a killed process left, from one that is being written. */
export function isLeftOver({ directory }: Store, path: string): boolean {
  if (!path.endsWith(UNFINISHED)) return !isSegment(path);
  const changedMs = (each: string) => unlessRefused(() => statSync(each).mtimeMs) ?? NaN;
  return changedMs(`${directory}/${SEGMENTS}`) - changedMs(path) > ABANDONED_MS;
}
