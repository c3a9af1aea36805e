// Prepares text for the store. Each function redacts first and cuts afterwards.

import { stripVTControlCharacters } from "node:util";
import { keepEnd, keepEnds } from "../support/text.ts";
import { redact, redactStart } from "./redact.ts";

const MAX_WHOLE_BYTES = 256 << 10;
const CUT_MARK = "\n[cut: the rest was over 256 KB]";

/** Redacting all of a huge prompt would keep the person waiting for text that is then dropped. */
const MAX_REDACTED = 4 * MAX_WHOLE_BYTES;

/** Redacts a prompt or a note, and keeps it whole up to the limit. */
export function storedWhole(raw: string): { text: string; cut?: boolean } {
  const isHuge = raw.length > MAX_REDACTED;
  const text = isHuge ? redactStart(raw, MAX_REDACTED) : redact(raw);
  if (!isHuge && Buffer.byteLength(text) <= MAX_WHOLE_BYTES) return { text };
  const bytes = Buffer.from(text.slice(0, MAX_WHOLE_BYTES));
  const kept = bytes.toString("utf8", 0, MAX_WHOLE_BYTES - CUT_MARK.length);
  return { text: kept.replace(/\ufffd$/, "") + CUT_MARK, cut: true };
}

/** Redacts prose, and keeps both of its ends. */
export function storedExcerpt(raw: string, length: number): string {
  return keepEnds(redact(raw.trim()), length);
}

/** Redacts a command's output and keeps its end. Colour codes could split a secret, so they go. */
export function storedOutput(raw: string, length: number): string {
  return keepEnd(redact(stripVTControlCharacters(raw).trim()), length);
}
