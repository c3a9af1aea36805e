// Says under which keys the word index lists an episode: its words, and the paths of its files.

import type { Episode } from "../../episode/episode.ts";
import { withWordIndex, type WordIndex, type Workspace } from "../../store/mod.ts";
import { FIELD_WEIGHTS, filesOf, passagesOf } from "./passages.ts";
import { listedKeysOf, unaccented, wordsIn } from "./words.ts";

/** Raise this when the keys or weights change. */
const VERSION = 1;

/** A workspace whose user may be told of slow work. */
export interface Asker extends Workspace {
  progress?(text: string): void;
}

export function withIndex<T>({ store, progress }: Asker, use: (index: WordIndex) => T): T {
  const onProgress = (done: number, total: number) =>
    progress?.(`Indexing the history: ${done} of ${total} episodes`);
  return withWordIndex(store, { version: VERSION, wordsOf, onProgress }, use);
}

/** No word begins with a slash. With the one at its end, a folder's key begins those of its files. */
export function pathKey(path: string): string {
  return path === "" ? "/" : `/${JSON.stringify(path).slice(1, -1)}/`;
}

function wordsOf(episode: Episode): Map<string, number> {
  const written = new Map<string, number>();
  const echoed = new Set<string>();
  for (const { field, text, isEcho } of passagesOf(episode)) {
    for (const word of wordsIn(unaccented(text))) {
      if (isEcho) echoed.add(word);
      else written.set(word, (written.get(word) ?? 0) + FIELD_WEIGHTS[field]);
    }
  }
  for (const word of echoed) if (!written.has(word)) written.set(word, 1);

  const keys = new Map(filesOf(episode).map((path) => [pathKey(path), 1]));
  for (const [word, weight] of written) {
    const isOwnKey = /^[a-z\d]{1,20}$/.test(word);
    for (const key of isOwnKey ? [word] : listedKeysOf(word)) {
      keys.set(key, (keys.get(key) ?? 0) + weight);
    }
  }
  return keys;
}
