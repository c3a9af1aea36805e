// Prompts and turns are nearly all of a long journal. Its outline says where the other records lie,
// so that a hook reads those and skips the rest. An outline holds none of their text.

import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import type { JournalRecord } from "../../episode/records.ts";
import { parseObject } from "../../support/json.ts";
import { recordsIn, typeOfLine } from "./lines.ts";

/**
 * How much of the conversation is read: `ends` is the first and the last prompt, and `latest` is the
 * first prompt, the latest ones and the turns.
 */
export type ConversationPart = "none" | "ends" | "latest";

type Span = [start: number, end: number];

export interface Outline {
  /** The journal's first bytes, which say when it was opened. A deleted episode's id may be used again. */
  journal: string;
  /** The outline covers the journal up to this offset. */
  size: number;
  /** The first prompt, and the latest ones. */
  prompts: Span[];
  turns?: Span;
  others: Span[];
}

/** An outline is saved once it would spare a reader this many bytes. */
const WORTH_SAVING_BYTES = 64 << 10;
const MAX_PROMPTS = 200;
/** Longer prompts are mostly pasted, and slow to rank. Those between the ends share a few bytes. */
const LONGEST_TYPED_BYTES = 1500;
const PASTED_BYTES = 10_000;
const CHUNK_BYTES = 1 << 20;
const OPENING_BYTES = 64;
const NEWLINE = 10;

/** Where the outline of one journal is kept. */
export interface OutlineFile {
  read(): string;
  write?(text: string): void;
}

export function readPartly(
  path: string,
  part: ConversationPart,
  file: OutlineFile,
): JournalRecord[] {
  const fd = openSync(path, "r");
  try {
    const bytesAt = ([start, end]: Span) => {
      const bytes = Buffer.allocUnsafe(end - start);
      return bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, start));
    };
    const { size } = fstatSync(fd);
    const journal = bytesAt([0, OPENING_BYTES]).toString("latin1");
    const saved = parseObject(file.read());
    const isValid = isOutline(saved) && saved.journal === journal && saved.size <= size &&
      bytesAt([saved.size - 1, saved.size])[0] === NEWLINE;
    const outline: Outline = isValid ? saved : { journal, size: 0, prompts: [], others: [] };
    const known = outline.size;
    extend(outline, size, bytesAt);
    if (outline.size - known > WORTH_SAVING_BYTES) file.write?.(JSON.stringify(outline));

    // The last line may lack its newline, because it is torn or still being written.
    const spans: Span[] = [...outline.others, ...spansOf(outline, part), [outline.size, size]];
    return spans.sort(([a], [b]) => a - b).flatMap((span) => recordsIn(bytesAt(span).toString()));
  } finally {
    closeSync(fd);
  }
}

function isOutline(value: unknown): value is Outline {
  const { size, prompts, turns, others } = (value ?? {}) as Outline;
  const isSpan = (span: Span) =>
    Array.isArray(span) && span.every(Number.isInteger) && 0 <= span[0] && span[0] < span[1] &&
    span[1] <= size;
  return isSpan([0, size]) &&
    [prompts, others, turns ? [turns] : []].every((spans) =>
      Array.isArray(spans) && spans.every(isSpan)
    );
}

/** Takes in the whole lines that have been appended since the outline was made. */
function extend(outline: Outline, size: number, bytesAt: (span: Span) => Buffer): void {
  for (let length = CHUNK_BYTES; outline.size < size;) {
    const offset = outline.size;
    const chunk = bytesAt([offset, Math.min(size, offset + length)]).toString("latin1");
    for (let start = 0, end; (end = chunk.indexOf("\n", start) + 1); start = end) {
      add(outline, chunk.slice(start, end), [offset + start, outline.size = offset + end]);
    }
    if (offset + length >= size) break;
    if (outline.size === offset) length *= 2;
  }
  outline.prompts.splice(1, outline.prompts.length - MAX_PROMPTS);
}

function add(outline: Outline, line: string, span: Span): void {
  const type = typeOfLine(line);
  const last = outline.others.at(-1);
  if (type === "prompt") outline.prompts.push(span);
  else if (type === "turns") outline.turns = span;
  else if (last?.[1] === span[0]) last[1] = span[1];
  else outline.others.push(span);
}

function spansOf({ prompts, turns }: Outline, part: ConversationPart): Span[] {
  if (part === "none") return [];
  let room = PASTED_BYTES;
  const chosen = prompts.toReversed().filter(([start, end], index) => {
    if (index === 0 || index === prompts.length - 1) return true;
    if (part === "ends") return false;
    if (end - start <= LONGEST_TYPED_BYTES) return true;
    if (end - start > room) return false;
    room -= end - start;
    return true;
  });
  return part === "latest" && turns ? [...chosen, turns] : chosen;
}
