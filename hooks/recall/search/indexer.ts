// Says under which keys the word index lists an episode: its words, and the paths of its files.

import type { Episode } from "../../episode/episode.ts";
import { withWordIndex, type WordIndex, type Workspace } from "../../store/mod.ts";
import { FIELD_WEIGHTS, filesOf, passagesOf } from "./passages.ts";
import { listedKeysOf, unaccented, wordsIn } from "./words.ts";

/** Raise this when the keys or weights change. */
const VERSION = 2;

/** A workspace whose user may be told of slow work. */
export interface Asker extends Workspace {
  progress?(text: string): void;
}

export function withIndex<T>({ store, progress }: Asker, use: (index: WordIndex) => T): T {
  const onProgress = (done: number, total: number) =>
    progress?.(`Indexing the history: ${done} of ${total} episodes`);
  return withWordIndex(store, { version: VERSION, readWords, keysOf, onProgress }, use);
}

/** No word begins with a slash. With the one at its end, a folder's key begins those of its files. */
export function pathKey(path: string): string {
  return path === "" ? "/" : `/${JSON.stringify(path).slice(1, -1)}/`;
}

function readWords(episode: Episode, report: (word: string, weight: number) => void): void {
  for (const { field, text, isEcho } of passagesOf(episode)) {
    const weight = isEcho ? 0 : FIELD_WEIGHTS[field];
    for (const word of wordsIn(unaccented(text))) report(word, weight);
  }
  for (const path of filesOf(episode)) report(pathKey(path), 0);
}

function keysOf(word: string): string[] {
  return /^(?:\/|[a-z\d]{1,20}$)/.test(word) ? [word] : listedKeysOf(word);
}
