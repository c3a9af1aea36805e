// Redaction improves from release to release. A record says by which rules its text was redacted,
// and text from older rules is redacted again whenever it is read.

import type { JournalRecord } from "../../episode/records.ts";
import { redact } from "../../redaction/redact.ts";
import { isObject, type JsonObject } from "../../support/json.ts";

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

/** Ids, hashes, branches and paths must stay as they are. */
const TEXT_FIELDS = ("text title goal latestPrompts lastAnswer summary asked answer question " +
  "remark interimAnswers recap finishedTasks command output error findings subject").split(" ");

/** Gives the field that marks a record of this type as redacted by today's rules. */
export function redactionMark(type: string): { redaction?: number } {
  return TYPES_WITH_TEXT.includes(type) ? { redaction: REDACTION } : {};
}

export function withTodaysRedaction({ redaction, ...record }: JsonObject): JsonObject {
  // The record has not been checked yet, so its fields may hold anything.
  const isCurrent = (typeof redaction === "number" && redaction >= REDACTION) ||
    !TYPES_WITH_TEXT.some((type) => type === record.type);
  return isCurrent ? record : redacted(record, "") as JsonObject;
}

function redacted(value: unknown, field: string): unknown {
  if (typeof value === "string") return TEXT_FIELDS.includes(field) ? redact(value) : value;
  if (Array.isArray(value)) return value.map((item) => redacted(item, field));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, redacted(item, key)]));
}
