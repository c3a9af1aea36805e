// A prompt or a note is stored at once, and the transcript may show only later that it holds a secret.
// Its line is then written over.

import { noteId } from "../../episode/ids.ts";
import { MARK } from "../../redaction/words.ts";
import { parseObject } from "../../support/json.ts";
import { dropAbridgement, journalPath, type Store } from "../store.ts";
import { dropWords } from "../words/rewriting.ts";
import { type Line, overwriteLines, typeOfLine } from "./lines.ts";

const TAIL_BYTES = 1 << 20;
/** It is no longer than any secret, and stands in where a line has no room for the usual mark. */
const SHORT_MARK = "***";

/** Passes the text of an episode's latest prompts and notes through `hide`. */
export function redactLatest(store: Store, id: string, hide: (text: string) => string): void {
  const hasChanged = overwriteLines(
    journalPath(store, id),
    { tailBytes: TAIL_BYTES },
    (lines) => lines.map((line) => hiddenIn(line, id, hide) ?? line.text),
  );
  if (!hasChanged) return;
  dropAbridgement(store, id);
  dropWords(store, new Set([id]));
}

/** Gives the line without its secrets in the room that it has, or nothing if it has none. */
function hiddenIn(
  { text: line, room }: Line,
  id: string,
  hide: (text: string) => string,
): string | undefined {
  if (!["prompt", "note"].includes(typeOfLine(line))) return undefined;
  // Leaving out the version of the rules makes room, and only has the text redacted again when read.
  const { redaction: _version, ...record } = parseObject(line) ?? {};
  const text = typeof record.text === "string" ? hide(record.text) : undefined;
  if (text === undefined || text === record.text) return undefined;
  return [text, text.replaceAll(MARK, SHORT_MARK)]
    // A note's id is a hash of its text, and could confirm a guess at the secret.
    .map((text) => ({ ...record, text, id: record.id && noteId(id, { at: `${record.at}`, text }) }))
    .map((hidden) => JSON.stringify(hidden))
    .find((hidden) => Buffer.byteLength(hidden) <= room);
}
