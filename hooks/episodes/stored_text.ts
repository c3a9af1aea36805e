import { keepEnd, keepEnds, withoutColour } from "../support/text.ts";
import { redact, redactStart } from "./redaction.ts";

const MAX_WHOLE_BYTES = 256 << 10;
const CUT_MARK = "\n[cut: the rest was over 256 KB]";

/** Redacting all of a huge prompt would keep the person waiting for text that is then dropped. */
const MAX_REDACTED = 4 * MAX_WHOLE_BYTES;

/** A prompt or a note as it is stored: redacted, and whole up to the limit. */
export function storedWhole(raw: string): { text: string; cut?: boolean } {
  const isHuge = raw.length > MAX_REDACTED;
  const text = isHuge ? redactStart(raw, MAX_REDACTED) : redact(raw);
  if (!isHuge && Buffer.byteLength(text) <= MAX_WHOLE_BYTES) return { text };
  const bytes = Buffer.from(text.slice(0, MAX_WHOLE_BYTES));
  const kept = bytes.toString("utf8", 0, MAX_WHOLE_BYTES - CUT_MARK.length);
  return { text: kept.replace(/\ufffd$/, "") + CUT_MARK, cut: true };
}

/** Both ends of some prose, redacted. */
export function storedExcerpt(raw: string, length: number): string {
  return keepEnds(redact(raw.trim()), length);
}

/** The end of a command's output, redacted. Colour codes go first, as they could split a secret. */
export function storedOutput(raw: string, length: number): string {
  return keepEnd(redact(withoutColour(raw).trim()), length);
}
