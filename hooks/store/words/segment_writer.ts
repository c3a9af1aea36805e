// Collects the words of some episodes for a segment. A long history has tens of millions of words,
// so each costs only one look-up here.

import { type Contents, type IndexEntry, MAX_WEIGHT, WEIGHT_BITS } from "./segment.ts";

export class SegmentWriter {
  readonly entries: IndexEntry[] = [];
  readonly #keysOf: (word: string) => string[];
  readonly #postings = new Map<string, number[]>();
  readonly #listsOfWords = new Map<string, number[][]>();
  #firstTurn = 0;

  constructor(keysOf: (word: string) => string[]) {
    this.#keysOf = keysOf;
  }

  /** Adds words to a turn of the next entry. Turns come in order, and weights are whole numbers. */
  add(turn: number, words: string[], weight: number): void {
    const empty = (this.#firstTurn + turn) << WEIGHT_BITS;
    const full = empty + MAX_WEIGHT;
    for (let at = 0; at < words.length; at++) {
      const lists = this.#listsOfWords.get(words[at]!) ?? this.#learn(words[at]!);
      for (let place = 0; place < lists.length; place++) {
        const list = lists[place]!;
        if (list.length === 0 || list[list.length - 1]! < empty) list.push(empty);
        const raised = list[list.length - 1]! + weight;
        list[list.length - 1] = raised < full ? raised : full;
      }
    }
  }

  endEntry(entry: IndexEntry): void {
    this.entries.push(entry);
    this.#firstTurn += entry.turnCount;
  }

  contents(): Contents {
    const keys = [...this.#postings.keys()].sort();
    const lists = keys.map((key) => this.#postings.get(key)!);
    let total = 0;
    const starts = [0, ...lists.map(({ length }) => total += length)];
    const postings = new Uint32Array(total);
    lists.forEach((list, place) => postings.set(list, starts[place]));
    return { entries: this.entries, keys, starts, postings };
  }

  #learn(word: string): number[][] {
    const lists = this.#keysOf(word).map((key) => {
      const list = this.#postings.get(key) ?? [];
      this.#postings.set(key, list);
      return list;
    });
    this.#listsOfWords.set(word, lists);
    return lists;
  }
}
