// One file of the word index, for some episodes. It is written once, and read by position.
//
// Its turns are numbered through, and each episode begins with a turn 0 for what belongs to none. A
// posting is such a number and a weight, in 32 bits. The dictionary is sorted, and has a line
// `key<tab>place of its first posting` for each key. The directory names each block's first key.

import { type ReadBytes, withChecks } from "./pages.ts";

export const WEIGHT_BITS = 8;
export const MAX_WEIGHT = 2 ** WEIGHT_BITS - 1;

const ID_LENGTH = 16;
const BLOCK_KEYS = 128;
const PARTS = [
  "version",
  "firstTurns",
  "startTimes",
  "directory",
  "blockStarts",
  "ids",
  "entryStarts",
  "entries",
  "dictionary",
  "postings",
] as const;
/** The file begins with where each part begins and ends. */
const HEADER_BYTES = 8 * PARTS.length;

type Part = (typeof PARTS)[number];

/** What the index knows of an episode without reading its journal. */
export interface IndexEntry {
  id: string;
  /** That of the journal when it was read. */
  stamp: string;
  /** A hook read it, and took the middle of its many turns as one. */
  isAbridged?: boolean;
  /** Turn 0 is one of them. */
  turnCount: number;
  branch: string | null;
  provider: string;
  startedMs: number;
  /** The time of its last event. */
  activeMs: number;
}

/** A key, and the places of its postings. */
interface Listing {
  key: string;
  start: number;
  end: number;
}

export interface Contents {
  entries: IndexEntry[];
  /** In order. None is empty, or holds a tab or a line break. */
  keys: string[];
  /** Where each key's postings begin, and where the last one's end. */
  starts: number[];
  postings: Uint32Array;
}

export function segmentBytes(version: string, contents: Contents): Buffer {
  const { entries, keys, starts, postings } = contents;
  const lines = keys.map((key, place) => `\n${key}\t${starts[place]}`);
  const directory: string[] = [];
  const blocks: string[] = [];
  for (let first = 0; first < keys.length; first += BLOCK_KEYS) {
    const beyond = Math.min(first + BLOCK_KEYS, keys.length);
    directory.push(keys[first]!);
    // A line with no key says where the block's postings end.
    blocks.push(`${lines.slice(first, beyond).join("")}\n\t${starts[beyond]}`);
  }
  const rows = entries.map((entry) => `${JSON.stringify(entry)},`);
  const parts: Record<Part, ArrayBufferView> = {
    version: Buffer.from(version),
    firstTurns: runningTotals(entries.map(({ turnCount }) => turnCount)),
    startTimes: new Float64Array(entries.map(({ startedMs }) => startedMs)),
    directory: Buffer.from(directory.join("\n")),
    blockStarts: runningTotals(blocks.map((block) => Buffer.byteLength(block))),
    ids: Buffer.from(entries.map(({ id }) => id).join("")),
    entryStarts: runningTotals(rows.map((row) => Buffer.byteLength(row))),
    entries: Buffer.from(rows.join("")),
    dictionary: Buffer.from(blocks.join("")),
    postings,
  };
  let end = HEADER_BYTES;
  const bounds = PARTS.flatMap((part) => {
    const start = Math.ceil(end / 8) * 8;
    return [start, end = start + parts[part].byteLength];
  });
  return withChecks(end, (bytes) => {
    new Uint32Array(bytes.buffer).set(bounds);
    PARTS.forEach((part, place) => {
      const { buffer, byteOffset, byteLength } = parts[part];
      bytes.set(new Uint8Array(buffer, byteOffset, byteLength), bounds[2 * place]);
    });
  });
}

function runningTotals(amounts: number[]): Uint32Array {
  const totals = new Uint32Array(amounts.length + 1);
  amounts.forEach((amount, place) => totals[place + 1] = totals[place]! + amount);
  return totals;
}

let lastLines: { rest: string; pattern: RegExp } | undefined;

export class Segment {
  readonly version: string;
  /** Each episode's turn 0, and then the number of all turns. */
  readonly firstTurns: Uint32Array;
  readonly #read: ReadBytes;
  readonly #bounds: Uint32Array;
  #directory?: { keys: string[]; starts: Uint32Array };
  #ids?: string;
  #startTimes?: Float64Array;

  constructor(read: ReadBytes) {
    this.#read = read;
    this.#bounds = asWords(read(0, HEADER_BYTES));
    this.version = this.#part("version").toString();
    this.firstTurns = asWords(this.#part("firstTurns"));
  }

  static of(bytes: Buffer): Segment {
    return new Segment((start, end) => bytes.subarray(start, end));
  }

  get episodeCount(): number {
    return this.firstTurns.length - 1;
  }

  get turnCount(): number {
    return this.firstTurns[this.episodeCount]!;
  }

  startTimes(): Float64Array {
    if (this.#startTimes) return this.#startTimes;
    const { buffer, byteOffset } = this.#part("startTimes");
    return this.#startTimes = new Float64Array(buffer, byteOffset, this.episodeCount);
  }

  entry(place: number): IndexEntry {
    const [start, end] = asWords(this.#part("entryStarts", 4 * place, 4 * place + 8));
    return JSON.parse(this.#part("entries", start, end! - 1).toString());
  }

  entries(): IndexEntry[] {
    return JSON.parse(`[${this.#part("entries").toString().slice(0, -1)}]`);
  }

  entryOf(id: string): IndexEntry | undefined {
    const ids = this.#ids ??= this.#part("ids").toString("latin1");
    for (let at = -1; (at = ids.indexOf(id, at + 1)) >= 0;) {
      if (at % ID_LENGTH === 0) return this.entry(at / ID_LENGTH);
    }
  }

  /** Finds the keys that are `prefix` and then what the pattern `rest` matches. */
  lookUp(prefix: string, rest: string): Listing[] {
    const { keys, starts } = this.#directory ??= {
      keys: this.#part("directory").toString().split("\n"),
      starts: asWords(this.#part("blockStarts")),
    };
    const first = Math.max(0, countUpTo(keys, prefix) - 1);
    let beyond = first + 1;
    while (keys[beyond]?.startsWith(prefix)) beyond++;
    const blocks = this.#part("dictionary", starts[first], starts[beyond]).toString();
    const from = blocks.indexOf(`\n${prefix}`);
    if (from < 0) return [];
    // With a mark in place of the prefix, one compiled pattern serves all words.
    const text = blocks.slice(from).replaceAll(`\n${prefix}`, "\0");
    if (lastLines?.rest !== rest) {
      const source = `\\0(${rest})\\t(\\d+)(?=[\\n\\0][^\\t]*\\t(\\d+))`;
      lastLines = { rest, pattern: new RegExp(source, "g") };
    }
    const lines = lastLines.pattern;
    const found: Listing[] = [];
    for (let line; (line = lines.exec(text));) {
      const key = prefix + line[1];
      if (key) found.push({ key, start: Number(line[2]), end: Number(line[3]) });
    }
    return found;
  }

  postings(start: number, end: number): Uint32Array {
    return asWords(this.#part("postings", 4 * start, 4 * end));
  }

  /** Gives the keys that the source of a regular expression matches whole. It reads them all. */
  keysMatching(source: string): string[] {
    const lines = this.#part("dictionary").toString().match(new RegExp(`\n(?:${source})\t`, "g"));
    return lines?.map((line) => line.slice(1, -1)) ?? [];
  }

  contents(): Contents {
    const fields = this.#part("dictionary").toString().split(/[\n\t]/);
    const postings = asWords(this.#part("postings"));
    const [keys, starts]: [string[], number[]] = [[], []];
    for (let at = 1; at < fields.length; at += 2) {
      if (!fields[at]) continue;
      keys.push(fields[at]!);
      starts.push(Number(fields[at + 1]));
    }
    starts.push(postings.length);
    return { entries: this.entries(), keys, starts, postings };
  }

  #part(part: Part, from = 0, to = Infinity): Buffer {
    const place = 2 * PARTS.indexOf(part);
    const start = this.#bounds[place]!;
    return this.#read(start + from, Math.min(start + to, this.#bounds[place + 1]!));
  }
}

function asWords({ buffer, byteOffset, length }: Buffer): Uint32Array {
  return new Uint32Array(buffer, byteOffset, length / 4);
}

/** Counts the items of a sorted list that do not come after `last`. */
export function countUpTo<T>(sorted: ArrayLike<T>, last: T): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >> 1;
    if (sorted[middle]! <= last) low = middle + 1;
    else high = middle;
  }
  return low;
}
