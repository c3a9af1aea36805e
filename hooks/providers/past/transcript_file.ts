// Reads a transcript of any length, entry by entry, in bounded memory.

import { isAscii } from "node:buffer";
import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import { isObject, type JsonObject, parseObject } from "../../support/json.ts";
import type { LineSearch } from "../transcript/json_lines.ts";
import { documentEntries, isDocument } from "./documents.ts";
import { EntryBuffer } from "./entry_buffer.ts";

const NEWLINE = 10;
/** Most files are only looked at, so reads begin small and double. */
const FIRST_READ_BYTES = 16 << 10;
const READ_BYTES = 512 << 10;
const END_BYTES = 1 << 20;
/** How far back a line is looked for. The hooks look as far. */
const LOOK_BACK_BYTES = 8 << 20;

/** Opens a file for `use`. It never waits on a pipe or a device. */
export function withTranscriptFile<T>(path: string, use: (file: TranscriptFile) => T): T {
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    return use(new TranscriptFile(fd));
  } finally {
    closeSync(fd);
  }
}

export class TranscriptFile implements LineSearch {
  readonly isRegular: boolean;
  readonly modifiedMs: number;
  /** When the file was made, or 0 if the system does not know. */
  readonly bornMs: number;
  /** Nothing past this offset is read. A client may add to the file meanwhile. */
  size: number;
  /** Where the latest entry began. */
  offset = 0;
  readonly #fd: number;
  #lookedBackBytes = 0;

  constructor(fd: number) {
    const stats = fstatSync(fd);
    this.#fd = fd;
    this.isRegular = stats.isFile();
    this.modifiedMs = stats.mtimeMs;
    this.bornMs = stats.birthtimeMs || 0;
    this.size = stats.size;
  }

  /** Yields the entries from the start. Lines that are damaged, or lack `marker`, are left out. */
  *entries(marker?: RegExp): Generator<JsonObject> {
    if (isDocument(this.#read(0, FIRST_READ_BYTES))) yield* documentEntries(this.#chunks());
    else yield* this.#lines(marker);
  }

  /** Gives the last few lines that are whole. */
  lastEntries(): JsonObject[] {
    for (let length = FIRST_READ_BYTES;; length *= 8) {
      const entries = this.#read(Math.max(0, this.size - length), length).toString().split("\n")
        .slice(length < this.size ? 1 : 0).map(parseObject).filter(isObject);
      const isEnough = length >= Math.min(this.size, END_BYTES) ||
        entries.some(({ timestamp }) => timestamp);
      if (isEnough) return entries;
    }
  }

  /** Finds a time near the end, where no whole line has one: in a document, or in a very long line. */
  lastTimestamp(): string | undefined {
    const end = this.#read(Math.max(0, this.size - END_BYTES), END_BYTES).toString("latin1");
    return [...end.matchAll(/"timestamp": ?"([^"]{1,40})"/g)].at(-1)?.[1];
  }

  includes(text: string): boolean {
    // A search is quickest from a rare first character, which a quote is not.
    const rest = text.slice(1);
    const buffer = Buffer.allocUnsafe(Math.min(READ_BYTES, this.size));
    for (let start = 0; start < this.size; start += READ_BYTES - text.length) {
      const bytes = this.#readInto(buffer, start);
      if (bytes.includes(rest) && bytes.includes(text)) return true;
    }
    return false;
  }

  earlierLine(uuid: string): JsonObject | undefined {
    const { offset } = this;
    // Searches for lines that are missing must not cost more than reading the file does.
    const reach = Math.min(LOOK_BACK_BYTES, 2 * (offset + LOOK_BACK_BYTES) - this.#lookedBackBytes);
    for (let length = FIRST_READ_BYTES / 2;; length *= 4) {
      const start = Math.max(0, offset - length);
      const bytes = this.#read(start, offset - start);
      if (length > FIRST_READ_BYTES) this.#lookedBackBytes += bytes.length;
      const index = bytes.lastIndexOf(`"uuid":"${uuid}"`);
      const lineStart = index < 0 ? 0 : bytes.lastIndexOf(NEWLINE, index) + 1;
      if (index >= 0 && (lineStart > 0 || start === 0)) {
        return parseObject(bytes.toString("utf8", lineStart, bytes.indexOf(NEWLINE, index)));
      }
      if (start === 0 || length * 4 > reach) return undefined;
    }
  }

  *#lines(marker: RegExp | undefined): Generator<JsonObject> {
    let buffer = Buffer.allocUnsafe(FIRST_READ_BYTES);
    let long: EntryBuffer | undefined;
    for (let start = 0; start < this.size;) {
      const bytes = this.#readInto(buffer, start);
      const isLast = bytes.length < buffer.length || start + bytes.length === this.size;
      let from = 0;
      while (from < bytes.length) {
        const newline = bytes.indexOf(NEWLINE, from);
        if (newline < 0 && !isLast) break;
        const end = newline < 0 ? bytes.length : newline;
        this.offset = start + from;
        // Latin-1 is nearly free to decode.
        const raw = bytes.toString("latin1", from, end);
        const entry = (marker?.test(raw) ?? true) && parseLine(bytes.subarray(from, end), raw);
        if (entry) yield entry;
        from = end + 1;
      }
      if (isLast) return;
      if (buffer.length < READ_BYTES) buffer = Buffer.allocUnsafe(2 * buffer.length);
      else if (from === 0) {
        this.offset = start;
        from = this.#collectLine(start, buffer, long ??= new EntryBuffer());
        const entry = long.take();
        if (entry) yield entry;
      }
      start += from;
    }
  }

  /** Reads a line that is longer than `buffer`, and gives its length. */
  #collectLine(start: number, buffer: Buffer, line: EntryBuffer): number {
    for (let length = 0;; length += buffer.length) {
      const bytes = this.#readInto(buffer, start + length);
      const newline = bytes.indexOf(NEWLINE);
      line.add(newline < 0 ? bytes : bytes.subarray(0, newline));
      if (newline >= 0) return length + newline + 1;
      if (bytes.length < buffer.length) return length + bytes.length;
    }
  }

  *#chunks(): Generator<Buffer> {
    const buffer = Buffer.allocUnsafe(Math.min(READ_BYTES, this.size));
    for (let start = 0; start < this.size; start += buffer.length) {
      this.offset = start;
      yield this.#readInto(buffer, start);
    }
  }

  #read(start: number, length: number): Buffer {
    return this.#readInto(Buffer.allocUnsafe(length), start);
  }

  #readInto(buffer: Buffer, start: number): Buffer {
    const length = Math.min(buffer.length, this.size - start);
    return buffer.subarray(0, length > 0 ? readSync(this.#fd, buffer, 0, length, start) : 0);
  }
}

/** `raw` is the line as Latin-1, which is the same text if it is all ASCII. */
function parseLine(line: Buffer, raw: string): JsonObject | undefined {
  return parseObject(isAscii(line) ? raw : line.toString().trim());
}
