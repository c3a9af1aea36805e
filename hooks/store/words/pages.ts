// A file of the word index is read in small parts, so each of its pages has a check of its own. The
// checks follow the last page.

import { fstatSync, readSync } from "node:fs";

const PAGE_BYTES = 2048;
const PAGE_WORDS = PAGE_BYTES / 4;

/** Gives the bytes from `start` to `end`. They are as aligned as `start` is. */
export type ReadBytes = (start: number, end: number) => Buffer;

export class DamagedFile extends Error {
  readonly path: string;

  constructor(path: string) {
    super(`${path} is damaged`);
    this.path = path;
  }
}

/** Makes a file of at least `length` bytes, which `fill` writes. */
export function withChecks(length: number, fill: (bytes: Buffer) => void): Buffer {
  const pages = Math.ceil(length / PAGE_BYTES);
  const words = new Int32Array(pages * (PAGE_WORDS + 1));
  const bytes = Buffer.from(words.buffer);
  fill(bytes);
  for (let page = 0; page < pages; page++) {
    words[pages * PAGE_WORDS + page] = checkOf(words, page * PAGE_WORDS, page);
  }
  return bytes;
}

/**
 * The reader throws {@linkcode DamagedFile} unless it can give the bytes that were written. Of a file
 * over `mostChecked` bytes, it checks only the length.
 */
export function checkedReader(fd: number, path: string, mostChecked = Infinity): ReadBytes {
  const { size } = fstatSync(fd);
  const pages = size / (PAGE_BYTES + 4);
  if (!Number.isInteger(pages)) throw new DamagedFile(path);
  if (size > mostChecked) {
    return (start, end) => {
      if (!(start <= end && end <= size)) throw new DamagedFile(path);
      const bytes = Buffer.allocUnsafe(end - start);
      readSync(fd, bytes, 0, bytes.length, start);
      return bytes;
    };
  }
  const checks = new Int32Array(pages);
  readSync(fd, checks, 0, checks.byteLength, pages * PAGE_BYTES);
  let held = { first: 0, words: new Int32Array() };
  return (start, end) => {
    const [first, beyond] = [Math.floor(start / PAGE_BYTES), Math.ceil(end / PAGE_BYTES)];
    if (beyond > pages) throw new DamagedFile(path);
    if (first < held.first || beyond > held.first + held.words.length / PAGE_WORDS) {
      const words = new Int32Array((beyond - first) * PAGE_WORDS);
      readSync(fd, words, 0, words.byteLength, first * PAGE_BYTES);
      for (let page = first; page < beyond; page++) {
        const check = checkOf(words, (page - first) * PAGE_WORDS, page);
        if (check !== checks[page]) throw new DamagedFile(path);
      }
      held = { first, words };
    }
    return Buffer.from(held.words.buffer, start - held.first * PAGE_BYTES, end - start);
  };
}

function checkOf(words: Int32Array, from: number, page: number): number {
  let check = page + 1;
  for (let at = from; at < from + PAGE_WORDS; at++) {
    check = Math.imul((check << 13 | check >>> 19) ^ words[at]!, 0x9e3779b1);
  }
  return check;
}
