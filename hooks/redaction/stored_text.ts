// Prepares text for the store. Each function redacts first and cuts afterwards. `clean` may be a
// redaction that also knows the secrets of a session.

import { stripVTControlCharacters } from "node:util";
import { addedLines, fingerprintsOf, type Rewrite } from "../support/fingerprints.ts";
import { keepEnd, keepEnds } from "../support/text.ts";
import { redact } from "./redact.ts";

const MAX_WHOLE_BYTES = 256 << 10;
const CUT_MARK = "\n[cut: the rest was over 256 KB]";

/** Redacting all of a huge prompt would keep the person waiting for text that is then dropped. */
const MAX_REDACTED = 4 * MAX_WHOLE_BYTES;

/** No rule needs more text than this to know a secret. */
const LONGEST_LOOK_AHEAD = 17_000;

/** Redacts a prompt or a note, and keeps it whole up to the limit. */
export function storedWhole(raw: string, clean = redact): { text: string; cut?: boolean } {
  const isHuge = raw.length > MAX_REDACTED;
  const text = redactedStart(raw, MAX_REDACTED - LONGEST_LOOK_AHEAD, clean);
  if (!isHuge && Buffer.byteLength(text) <= MAX_WHOLE_BYTES) return { text };
  const bytes = Buffer.from(text.slice(0, MAX_WHOLE_BYTES));
  const kept = bytes.toString("utf8", 0, MAX_WHOLE_BYTES - CUT_MARK.length);
  return { text: kept.replace(/\ufffd$/, "") + CUT_MARK, cut: true };
}

/** Redacts about `length` characters, and a margin after them in which the cut may split a secret. */
export function redactedStart(raw: string, length: number, clean = redact): string {
  const start = raw.slice(0, length + LONGEST_LOOK_AHEAD);
  return start === raw ? clean(raw) : clean(start).slice(0, -LONGEST_LOOK_AHEAD);
}

/** Redacts prose, and keeps both of its ends. */
export function storedExcerpt(raw: string, length: number, clean = redact): string {
  return keepEnds(clean(raw.trim()), length);
}

/** Redacts a command's output and keeps its end. Colour codes could split a secret, so they go. */
export function storedOutput(raw: string, length: number, clean = redact): string {
  return keepEnd(clean(stripVTControlCharacters(raw).trim()), length);
}

/**
 * Gives the fingerprints of the lines that a change adds. That of a line with a password could confirm
 * a guess at it, so such a line is redacted first.
 */
export function storedFingerprints({ after, before }: Rewrite): string {
  const mayHavePassword = (text: string) => /pass|pwd|secret|:\/\//i.test(text);
  const clean = (text: unknown) =>
    typeof text === "string" && mayHavePassword(text)
      ? text.slice(0, MAX_REDACTED).split("\n").map((line) =>
        mayHavePassword(line) ? redact(line) : line
      ).join("\n")
      : text;
  return fingerprintsOf(addedLines({ after: clean(after), before: clean(before) }));
}
