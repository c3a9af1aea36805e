// One file of the word index, for a few hundred episodes. It is written once and never changed.
//
// It has two 32-bit lengths, and then three parts: its entries as JSON; a dictionary with a line
// `word<tab>first,count` for each word; and 16-bit postings, each an entry's number and a weight.

import { parseObject } from "../../support/json.ts";

export const MAX_ENTRIES = 512;
export const MAX_WEIGHT = 127;

const LENGTHS_BYTES = 8;
const [TAB, NEWLINE] = [9, 10];

/** What the index knows of an episode without reading its journal. */
export interface IndexEntry {
  id: string;
  /** The journal's size and time when it was read. */
  stamp: string;
  branch: string | null;
  provider: string;
  startedMs: number;
}

export type Match = "whole" | "start" | "inside";

export class SegmentWriter {
  readonly entries: IndexEntry[] = [];
  readonly #postings = new Map<string, number[]>();

  /** No word may hold a tab or a line break. */
  add(entry: IndexEntry, weights: Map<string, number>): void {
    const number = this.entries.push(entry) - 1;
    for (const [word, weight] of weights) {
      const posting = number * (MAX_WEIGHT + 1) + Math.min(weight, MAX_WEIGHT);
      const postings = this.#postings.get(word);
      if (postings) postings.push(posting);
      // A piece of a string would keep the whole journal in memory, so the word is copied.
      else this.#postings.set(Buffer.from(word).toString(), [posting]);
    }
  }

  bytes(version: string): Buffer {
    const all = new Uint16Array(
      [...this.#postings.values()].reduce((sum, each) => sum + each.length, 0),
    );
    let first = 0;
    const lines = Array.from(this.#postings, ([word, postings]) => {
      all.set(postings, first);
      return `${word}\t${(first += postings.length) - postings.length},${postings.length}\n`;
    });
    const { entries } = this;
    const header = Buffer.from(JSON.stringify({ version, postingBytes: all.byteLength, entries }));
    const dictionary = Buffer.from(`\n${lines.join("")}`);
    const lengths = new Uint32Array([header.length, dictionary.length]);
    return Buffer.concat([
      Buffer.from(lengths.buffer),
      header,
      dictionary,
      Buffer.from(all.buffer),
    ]);
  }
}

/** The bytes of a segment, on disk or in memory. What `read` gives is valid until its next call. */
export interface SegmentSource {
  size: number;
  read(start: number, end: number): Buffer;
}

export interface Segment {
  entries: IndexEntry[];
  /** Reports each posting of each word that begins with a key or, with `anywhere`, holds it. */
  find(
    keys: string[],
    anywhere: boolean,
    report: (key: number, entry: number, weight: number, match: Match) => void,
  ): void;
}

/** Gives `undefined` for a segment that is damaged, or of another version. */
export function readSegment(source: SegmentSource, version?: string): Segment | undefined {
  if (source.size < LENGTHS_BYTES) return undefined;
  const [headerBytes = 0, dictionaryBytes = 0] = new Uint32Array(
    Uint8Array.from(source.read(0, LENGTHS_BYTES)).buffer,
  );
  const bodyAt = LENGTHS_BYTES + headerBytes;
  if (bodyAt > source.size) return undefined;
  const header = parseObject(source.read(LENGTHS_BYTES, bodyAt).toString());
  const isWhole = header?.postingBytes === source.size - bodyAt - dictionaryBytes;
  if (!isWhole || !Array.isArray(header.entries)) return undefined;
  if (version !== undefined && header.version !== version) return undefined;

  const find: Segment["find"] = (keys, anywhere, report) => {
    const body = source.read(bodyAt, source.size);
    const dictionary = body.subarray(0, dictionaryBytes);
    const postings = new DataView(body.buffer, body.byteOffset + dictionaryBytes);
    keys.forEach((key, keyNumber) => {
      for (const { first, count, match } of wordsWith(dictionary, key, anywhere)) {
        for (let index = first; index < first + count; index++) {
          const posting = postings.getUint16(2 * index, true);
          report(keyNumber, posting >> 7, posting & MAX_WEIGHT, match);
        }
      }
    });
  };
  return { entries: header.entries, find };
}

function* wordsWith(dictionary: Buffer, key: string, anywhere: boolean) {
  const wanted = Buffer.from(anywhere ? key : `\n${key}`);
  for (let at = 0; (at = dictionary.indexOf(wanted, at)) >= 0;) {
    const keyEnd = at + wanted.length;
    const tab = dictionary.indexOf(TAB, dictionary.lastIndexOf(NEWLINE, at));
    at = dictionary.indexOf(NEWLINE, keyEnd);
    if (tab < keyEnd) continue;
    const [first = 0, count = 0] = dictionary.toString("latin1", tab + 1, at).split(",").map(
      Number,
    );
    const match: Match = anywhere ? "inside" : tab === keyEnd ? "whole" : "start";
    yield { first, count, match };
  }
}
