// Collects the words of some episodes for one segment after another. A long history has tens of millions of words,
// so each costs only one look-up here, and postings are kept in flat arrays.

import { type IndexEntry, MAX_WEIGHT, segmentBytes, WEIGHT_BITS } from "./segment.ts";

/** Words are remembered from one segment to the next, up to this many. */
const MAX_KNOWN_WORDS = 100_000;

interface Key {
  text: string;
  /** How many entries have it. Once the segment is laid out, where its next posting goes. */
  postings: number;
  /** The latest entry that has it, and the place of that posting. */
  entry: number;
  place: number;
  /** Its place among the keys that this segment uses. */
  number: number;
}

export class SegmentWriter {
  entries: IndexEntry[] = [];
  readonly #keysOf: (word: string) => string[];
  readonly #words = new Map<string, Key[]>();
  readonly #keys = new Map<string, Key>();
  #used: Key[] = [];
  /** By turns, a key's number and a posting. */
  #pairs = new Uint32Array(1 << 16);
  #length = 0;

  /** No key may hold a tab or a line break. */
  constructor(keysOf: (word: string) => string[]) {
    this.#keysOf = keysOf;
  }

  /** Adds a word to the latest of the entries. */
  add(word: string, weight: number): void {
    const entry = this.entries.length - 1;
    for (const key of this.#words.get(word) ?? this.#learn(word)) {
      if (key.entry !== entry) this.#beginPosting(key, entry);
      const posting = this.#pairs[key.place] ?? 0;
      this.#pairs[key.place] = posting + Math.min(weight, MAX_WEIGHT - (posting & MAX_WEIGHT));
    }
  }

  /** Gives the segment's bytes, and begins the next. */
  finish(version: string): Buffer {
    const keys = this.#used;
    let first = 0;
    const lines = keys.toSorted((a, b) => a.text < b.text ? -1 : 1).map((key) => {
      const line = `${key.text}\t${first},${key.postings}`;
      [first, key.postings] = [first + key.postings, first];
      return line;
    });
    const postings = new Uint16Array(first);
    for (let at = 0; at < this.#length; at += 2) {
      postings[(keys[this.#pairs[at] ?? 0] as Key).postings++] = this.#pairs[at + 1] ?? 0;
    }
    const bytes = segmentBytes(version, this.entries, lines, postings);

    for (const key of keys) key.entry = -1;
    [this.entries, this.#used, this.#length] = [[], [], 0];
    if (this.#words.size > MAX_KNOWN_WORDS) {
      this.#words.clear();
      this.#keys.clear();
    }
    return bytes;
  }

  #learn(piece: string): Key[] {
    // A long piece of a string would keep the whole text in memory, so it is copied.
    const word = piece.length > 12 ? Buffer.from(piece).toString() : piece;
    const keys = this.#keysOf(word).map((text) => {
      const key = this.#keys.get(text) ??
        { text, postings: 0, entry: -1, place: 0, number: 0 };
      this.#keys.set(text, key);
      return key;
    });
    this.#words.set(word, keys);
    return keys;
  }

  #beginPosting(key: Key, entry: number): void {
    if (this.#length === this.#pairs.length) {
      const longer = new Uint32Array(2 * this.#length);
      longer.set(this.#pairs);
      this.#pairs = longer;
    }
    if (key.entry < 0) {
      key.number = this.#used.push(key) - 1;
      key.postings = 0;
    }
    this.#pairs[this.#length++] = key.number;
    key.place = this.#length++;
    key.entry = entry;
    key.postings++;
    this.#pairs[key.place] = entry << WEIGHT_BITS | 1;
  }
}
