// Collects the bytes of one JSON value of any length in bounded memory. A pasted image or a tool's
// output may make one string many megabytes long, and only its ends are ever stored.

import { type JsonObject, parseObject } from "../../support/json.ts";

export const QUOTE = 0x22;
export const BACKSLASH = 0x5c;

/** Both are far longer than any stored text, so that no stored text ends at the cut. */
const KEPT_START = 320 << 10;
const KEPT_END = 64 << 10;
const LONGEST_STRING = 512 << 10;
/** A value that is longer even with its strings cut is left out. */
const MAX_BYTES = 8 << 20;
const LONGEST_ESCAPE = 6;

export class EntryBuffer {
  readonly #bytes = Buffer.allocUnsafe(MAX_BYTES);
  #length = 0;
  /** Where the open string began, or -1 outside a string. */
  #stringStart = -1;
  #isEscaped = false;

  add(part: Uint8Array): void {
    const bytes = this.#bytes;
    let [length, stringStart, isEscaped] = [this.#length, this.#stringStart, this.#isEscaped];
    for (let index = 0; index < part.length && length < MAX_BYTES; index++) {
      const byte = bytes[length++] = part[index] as number;
      if (isEscaped) isEscaped = false;
      else if (byte === BACKSLASH) isEscaped = true;
      else if (byte === QUOTE) stringStart = stringStart < 0 ? length : -1;
      if (stringStart >= 0 && length - stringStart > LONGEST_STRING) {
        const gapStart = this.#outsideEscape(stringStart + KEPT_START);
        const gapEnd = this.#outsideEscape(length - KEPT_END);
        bytes.copyWithin(gapStart, gapEnd, length);
        length -= gapEnd - gapStart;
      }
    }
    [this.#length, this.#stringStart, this.#isEscaped] = [length, stringStart, isEscaped];
  }

  /** Parses what was added, with `closing` after it, and empties the buffer. */
  take(closing = ""): JsonObject | undefined {
    const length = this.#length;
    [this.#length, this.#stringStart, this.#isEscaped] = [0, -1, false];
    if (length === MAX_BYTES) return undefined;
    return parseObject(this.#bytes.toString("utf8", 0, length).trim() + closing);
  }

  /** Moves back to before any escape that `index` lies in. */
  #outsideEscape(index: number): number {
    const from = index - LONGEST_ESCAPE;
    const found = this.#bytes.subarray(from, index).lastIndexOf(BACKSLASH);
    if (found < 0) return index;
    let run = 0;
    while (this.#bytes[from + found - run - 1] === BACKSLASH) run++;
    return from + found - run % 2;
  }
}
