// Redaction improves from release to release. A record says by which rules its text was redacted,
// and text from older rules is redacted again whenever it is read.

import type { JournalRecord } from "../../episode/records.ts";
import { withTexts } from "../../episode/withholding/texts.ts";
import { redact } from "../../redaction/redact.ts";
import type { JsonObject } from "../../support/json.ts";

/** Raise this when redaction learns of more secrets. Release 0.1.0 wrote no such field. */
export const REDACTION = 3;

const TYPES_WITH_TEXT: string[] = [
  "prompt",
  "note",
  "checkpoint",
  "turns",
  "ingested",
  "turn_ended",
  "continuation",
] satisfies JournalRecord["type"][];

/** Gives the field that marks a record of this type as redacted by today's rules. */
export function redactionMark(type: string): { redaction?: number } {
  return TYPES_WITH_TEXT.includes(type) ? { redaction: REDACTION } : {};
}

export function withTodaysRedaction({ redaction, ...record }: JsonObject): JsonObject {
  // The record has not been checked yet, so its fields may hold anything.
  const isCurrent = (typeof redaction === "number" && redaction >= REDACTION) ||
    !TYPES_WITH_TEXT.some((type) => type === record.type);
  return isCurrent ? record : withTexts(record, (text) => redact(text));
}
