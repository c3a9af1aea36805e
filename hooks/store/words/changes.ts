// Tells which journals the word index may lack, without looking at them all.
//
// Whoever changes a journal marks it in index/unindexed/. A seal says that the segments and those marks
// cover the whole history. It holds the times at which the three folders last changed, and each
// change that is made here carries it over. Any other breaks it: that of an older release, of a
// restored backup or of a person. Every journal is then compared with the index.

import { existsSync, rmdirSync, statSync } from "node:fs";
import { errorCode } from "../../support/errors.ts";
import { listDirectory, readText, removeFile, writePrivate } from "../../support/files.ts";
import type { Store } from "../store.ts";

export const SEGMENTS = "index/words";
const MARKS = "index/unindexed";
const SEAL = "index/words.seal";
const MANY_MARKS = 200;

/** A store that is full or read-only can still be searched. */
export function unlessRefused<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
  }
}

function folderStamps({ directory }: Store): string {
  return ["episodes", SEGMENTS, MARKS].map((name) => {
    const stats = statSync(`${directory}/${name}`, { throwIfNoEntry: false });
    return stats && `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
  }).join();
}

/** Gives the words on the seal, unless it is broken. */
export function readSeal(store: Store): string | undefined {
  return unlessRefused(() => {
    const [words, stamps] = readText(`${store.directory}/${SEAL}`)?.split("\n") ?? [];
    return stamps === folderStamps(store) ? words : undefined;
  });
}

export function writeSeal(store: Store, words: string): void {
  const path = `${store.directory}/${SEAL}`;
  // Some file systems wait for the disk when a file is written over.
  breakSeal(store);
  unlessRefused(() => writePrivate(path, `${words}\n${folderStamps(store)}`));
}

export function breakSeal({ directory }: Store): void {
  unlessRefused(() => removeFile(`${directory}/${SEAL}`));
}

/** Makes a change to the folders after which the index and the marks still cover the history. */
export function keepingSeal<T>(store: Store, change: () => T): T {
  const words = readSeal(store);
  const result = change();
  if (words) writeSeal(store, words);
  return result;
}

/** The mark is made before in case of a kill, and after in case it was taken meanwhile. */
export function changingJournal<T>(store: Store, id: string, change: () => T): T {
  markChanged(store, id);
  const result = change();
  markChanged(store, id);
  return result;
}

/** Makes or replaces an episode's journal. */
export function placingJournal<T>(store: Store, id: string, place: () => T): T {
  return changingJournal(store, id, () => keepingSeal(store, place));
}

export function markChanged(store: Store, id: string): void {
  if (!existsSync(markPath(store, id))) writeMark(store, id, "");
}

/** The mark of an open episode stays, and holds the stamp at which its journal was last indexed. */
export function writeMark(store: Store, id: string, stamp: string): void {
  try {
    keepingSeal(store, () => writePrivate(markPath(store, id), stamp));
  } catch {
    breakSeal(store);
  }
}

export function readMark(store: Store, id: string): string | undefined {
  return unlessRefused(() => readText(markPath(store, id)));
}

export function removeMarks(store: Store, ids: string[]): void {
  if (ids.length === 0) return;
  keepingSeal(store, () => {
    for (const id of ids) unlessRefused(() => removeFile(markPath(store, id)));
    // A folder that has held many files stays slow to list.
    if (ids.length > MANY_MARKS) unlessRefused(() => rmdirSync(`${store.directory}/${MARKS}`));
  });
}

/** Gives `undefined` if the marks cannot be read. */
export function markedIds({ directory }: Store): string[] | undefined {
  return unlessRefused(() => listDirectory(`${directory}/${MARKS}`));
}

function markPath({ directory }: Store, id: string): string {
  return `${directory}/${MARKS}/${id}`;
}
