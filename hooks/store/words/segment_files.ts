// Keeps the word index's segments in index/words/.

import { closeSync, fstatSync, openSync, readSync, renameSync, rmSync } from "node:fs";
import { listDirectory, writePrivate } from "../../support/files.ts";
import type { Store } from "../store.ts";
import { readSegment, type Segment } from "./segment.ts";

const EXTENSION = ".words";

export interface SegmentFile {
  /** Absent if the file is unfinished, damaged, unreadable or of another version. */
  segment?: Segment;
  isFinished: boolean;
  /** Until this is called the segment can be read, even if another command has removed its file. */
  close(): void;
  remove(): void;
}

function folderOf({ directory }: Store): string {
  return `${directory}/index/words`;
}

/** All segments are read into this, one after another, so that memory does not grow with the index. */
let scratch: Buffer | undefined;

export function openSegments(store: Store, version?: string): SegmentFile[] {
  return listDirectory(folderOf(store)).map((name) => open(`${folderOf(store)}/${name}`, version));
}

function open(path: string, version?: string): SegmentFile {
  const isFinished = path.endsWith(EXTENSION);
  const remove = () => rmSync(path, { force: true, recursive: true });
  let fd: number | undefined;
  const close = () => void (fd !== undefined && closeSync(fd));
  try {
    const opened = fd = openSync(path, "r");
    const read = (start: number, end: number) => {
      if (!scratch || scratch.length < end - start) {
        scratch = Buffer.allocUnsafeSlow(2 * (end - start));
      }
      return scratch.subarray(0, readSync(opened, scratch, 0, end - start, start));
    };
    const segment = isFinished
      ? readSegment({ size: fstatSync(fd).size, read }, version)
      : undefined;
    return { segment, isFinished, close, remove };
  } catch {
    return { isFinished, close, remove };
  }
}

export function saveSegment(store: Store, name: string, bytes: Buffer): SegmentFile {
  const path = `${folderOf(store)}/${name}`;
  try {
    writePrivate(path, bytes);
    renameSync(path, path + EXTENSION);
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  }
  return open(path + EXTENSION);
}

/** Removes every file that may hold words of these episodes. The next search makes up for them. */
export function dropWords(store: Store, ids: Set<string>): void {
  for (const { segment, close, remove } of openSegments(store)) {
    close();
    if (!segment || segment.entries.some(({ id }) => ids.has(id))) remove();
  }
}
