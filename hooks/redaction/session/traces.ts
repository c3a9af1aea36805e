// A trace lets a later hook know a secret again: its kind, its length and a few bits of a salted
// hash. So few bits fit a great many wrong guesses, and now and then an innocent word.

import { shortHash } from "../../support/hash.ts";
import type { Span } from "../words.ts";

/** Only the start of a longer secret is hashed, which bounds the work at each place of a text. */
const HASHED_LENGTH = 64;

/** A kind is the sum of what a text has. */
const [DIGIT, SPACE, OTHER] = [1, 2, 4];

export function traceOf(secret: string, salt: string): string {
  let [hash, kind] = [seedOf(salt), 0];
  for (let at = 0; at < Math.min(secret.length, HASHED_LENGTH); at++) {
    hash = withCode(hash, secret.charCodeAt(at));
    kind |= kindOf(secret.charCodeAt(at));
  }
  return `${kind}.${secret.length}.${keptBits(hash, kind, secret.length)}`;
}

/** Makes a search for the texts that have these traces. A part of a word is none. */
export function searchFor(traces: Iterable<string>, salt: string): (text: string) => Span[] {
  const seed = seedOf(salt);
  // The traces stand under how many characters were hashed.
  const wanted: { kind: number; length: number; bits: number }[][] = [];
  let kinds = 0;
  for (const trace of traces) {
    const [kind = 0, length = 0, bits = 0] = trace.split(".").map(Number);
    if (length > 0) (wanted[Math.min(length, HASHED_LENGTH)] ??= []).push({ kind, length, bits });
    kinds |= kind;
  }
  return (text) => {
    const spans: Span[] = [];
    for (let start = 0; start < text.length && wanted.length > 0; start++) {
      if (!mayStart(text, start)) continue;
      const limit = Math.min(text.length, start + wanted.length - 1);
      for (let [end, hash, kind] = [start, seed, 0]; end < limit;) {
        const code = text.charCodeAt(end++);
        hash = withCode(hash, code);
        kind |= kindOf(code);
        if (kind & SPACE & ~kinds) break;
        const candidates = wanted[end - start];
        if (!candidates) continue;
        for (const { kind: its, length, bits } of candidates) {
          if (its !== kind || isInsideWord(text, start + length)) continue;
          if (bits === keptBits(hash, kind, length)) spans.push([start, start + length]);
        }
      }
    }
    return spans;
  };
}

/** The fewer guesses a secret leaves, the fewer bits are kept: 8 of a PIN, and 16 of a password. */
function keptBits(hash: number, kind: number, length: number): number {
  const count = Math.min(32, kind === DIGIT && length < 8 ? 2 * length : Math.max(16, length));
  return Math.imul(hash ^ hash >>> 15, 0x85ebca6b) >>> 32 - count;
}

function seedOf(salt: string): number {
  return parseInt(shortHash(salt).slice(0, 8), 16) | 0;
}

function withCode(hash: number, code: number): number {
  return Math.imul(hash ^ hash >>> 13 ^ code, 0x01000193);
}

function kindOf(code: number): number {
  return code <= 32 ? SPACE : code >= 48 && code <= 57 ? DIGIT : OTHER;
}

/** A secret may touch an option, as in `-p…`, or an escaped character. */
function mayStart(text: string, at: number): boolean {
  if (!isInsideWord(text, at)) return text.charCodeAt(at) > 32;
  return text[at - 2] === "-" || text[at - 2] === "\\" || text[at - 3] === "%";
}

function isInsideWord(text: string, at: number): boolean {
  return isInWord(text.charCodeAt(at - 1)) && isInWord(text.charCodeAt(at));
}

/** Scripts that are written without spaces do not count. */
function isInWord(code: number): boolean {
  const lower = code | 32;
  return lower >= 97 && lower <= 122 || code >= 48 && code <= 57 || code >= 0xc0 && code < 0xe00;
}
