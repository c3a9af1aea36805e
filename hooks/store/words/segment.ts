// One file of the word index, for a few hundred episodes. It is written once and never changed.
//
// It has two 32-bit lengths, and then three parts: a header in JSON; a sorted dictionary with a line
// `key<tab>first,count` for each key; and 16-bit postings, each an entry's number and a weight.

import { parseObject } from "../../support/json.ts";

export const WEIGHT_BITS = 7;
export const MAX_WEIGHT = 127;
export const MAX_ENTRIES = 512;

const LENGTHS_BYTES = 8;
const TAB = 9;
const NEWLINE = 10;

/** What the index knows of an episode without reading its journal. */
export interface IndexEntry {
  id: string;
  /** The journal's size and time when it was read. */
  size: number;
  modifiedMs: number;
  branch: string | null;
  provider: string;
  startedMs: number;
}

export type Match = "whole" | "start" | "inside";

/** The bytes of a segment, on disk or in memory. What `read` gives is valid until its next call. */
export interface SegmentSource {
  size: number;
  read(start: number, end: number): Buffer;
}

export interface Segment {
  entries: IndexEntry[];
  /** Reports each posting of each key that begins with a wanted one or, with `anywhere`, holds it. */
  find(
    wanted: string[],
    anywhere: boolean,
    report: (wanted: string, entry: number, weight: number, match: Match) => void,
  ): void;
}

export function segmentBytes(
  version: string,
  entries: IndexEntry[],
  lines: string[],
  postings: Uint16Array,
): Buffer {
  const header = Buffer.from(
    JSON.stringify({ version, postingBytes: postings.byteLength, entries }),
  );
  const dictionary = Buffer.from(`\n${lines.join("\n")}\n`);
  const lengths = new Uint32Array([header.length, dictionary.length]);
  return Buffer.concat([
    Buffer.from(lengths.buffer),
    header,
    dictionary,
    Buffer.from(postings.buffer),
  ]);
}

/** Gives `undefined` for a segment that is damaged, or of another version. */
export function readSegment(source: SegmentSource, version?: string): Segment | undefined {
  if (source.size < LENGTHS_BYTES) return undefined;
  const [headerBytes = 0, dictionaryBytes = 0] = new Uint32Array(
    Uint8Array.from(source.read(0, LENGTHS_BYTES)).buffer,
  );
  const dictionaryAt = LENGTHS_BYTES + headerBytes;
  const postingsAt = dictionaryAt + dictionaryBytes;
  if (postingsAt > source.size) return undefined;
  const header = parseObject(source.read(LENGTHS_BYTES, dictionaryAt).toString());
  if (header?.postingBytes !== source.size - postingsAt) return undefined;
  if (version !== undefined && header.version !== version) return undefined;
  const isFramed = [dictionaryAt, postingsAt - 1].every((at) =>
    source.read(at, at + 1)[0] === NEWLINE
  );
  if (!isFramed || !Array.isArray(header.entries)) return undefined;

  const find: Segment["find"] = (wanted, anywhere, report) => {
    const dictionary = source.read(dictionaryAt, postingsAt);
    const search = anywhere ? linesWith : linesFrom;
    // All keys are looked up first, since the next read overwrites the dictionary.
    const found = wanted.map((sought) => ({ sought, lines: search(dictionary, sought) }));
    for (const { sought, lines } of found) {
      const ranges = lines.map((line) => {
        const [key, first, count] = line.split(/[\t,](?=[\d,]+$)/);
        const match: Match = anywhere ? "inside" : key === sought ? "whole" : "start";
        return { from: Number(first), to: Number(first) + Number(count), match };
      }).filter(({ from, to }) => from < to && postingsAt + 2 * to <= source.size);
      // The postings are in the dictionary's order, so one read gets those of neighbouring keys.
      const [base, end] = [ranges[0]?.from ?? 0, ranges.at(-1)?.to ?? 0];
      const bytes = source.read(postingsAt + 2 * base, postingsAt + 2 * Math.max(base, end));
      for (const { from, to, match } of ranges) {
        for (let at = 2 * (from - base); at < 2 * (to - base); at += 2) {
          const posting = (bytes[at] ?? 0) | (bytes[at + 1] ?? 0) << 8;
          report(sought, posting >> WEIGHT_BITS, posting & MAX_WEIGHT, match);
        }
      }
    }
  };
  return { entries: header.entries, find };
}

/** Gives the line around a place, with the places of its start and of its line break. */
function lineAt(dictionary: Buffer, place: number): [line: string, start: number, end: number] {
  const start = dictionary.lastIndexOf(NEWLINE, place - 1) + 1;
  const end = dictionary.indexOf(NEWLINE, start);
  return [dictionary.toString("utf8", start, end), start, end];
}

/** Finds the lines whose key begins with `key`, by halving. */
function linesFrom(dictionary: Buffer, key: string): string[] {
  let low = 1;
  for (let high = dictionary.length; low < high;) {
    const [line, start, end] = lineAt(dictionary, (low + high) >> 1);
    if (line < key) low = end + 1;
    else high = start;
  }
  const lines: string[] = [];
  while (low < dictionary.length) {
    const [line, , end] = lineAt(dictionary, low);
    if (!line.startsWith(key)) break;
    lines.push(line);
    low = end + 1;
  }
  return lines;
}

function linesWith(dictionary: Buffer, key: string): string[] {
  const lines: string[] = [];
  for (let at = 0; (at = dictionary.indexOf(key, at)) > 0;) {
    const [line, start, end] = lineAt(dictionary, at);
    if (at < dictionary.indexOf(TAB, start)) lines.push(line);
    at = end + 1;
  }
  return lines;
}
