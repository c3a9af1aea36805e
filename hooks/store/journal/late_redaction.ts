// A prompt or a note is stored at once, and the transcript may show only later that it holds a secret.
// Its line is then written over. No line moves, so no append is lost.

import { closeSync, fstatSync, openSync, readSync, writeSync } from "node:fs";
import { noteId } from "../../episode/ids.ts";
import { MARK } from "../../redaction/words.ts";
import { parseObject } from "../../support/json.ts";
import { dropAbridgement, journalPath, type Store } from "../store.ts";
import { dropWords } from "../words/rewriting.ts";
import { typeOfLine } from "./lines.ts";

const TAIL_BYTES = 1 << 20;
const NEWLINE = 10;
/** It is no longer than any secret, and stands in where a line has no room for the usual mark. */
const SHORT_MARK = "***";

/** Passes the text of an episode's latest prompts and notes through `hide`. */
export function redactLatest(store: Store, id: string, hide: (text: string) => string): void {
  const fd = openSync(journalPath(store, id), "r+");
  let hasChanged = false;
  try {
    const { size } = fstatSync(fd);
    const tail = Buffer.alloc(Math.min(size, TAIL_BYTES));
    const offset = size - tail.length;
    readSync(fd, tail, 0, tail.length, offset);
    for (let start = 0, end; (end = tail.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      const line = hiddenIn(tail.toString("utf8", start, end), end - start, id, hide);
      if (!line) continue;
      writeSync(fd, line + " ".repeat(end - start - Buffer.byteLength(line)), offset + start);
      hasChanged = true;
    }
  } finally {
    closeSync(fd);
  }
  if (!hasChanged) return;
  dropAbridgement(store, id);
  dropWords(store, new Set([id]));
}

/** Gives the line without its secrets in at most `bytes`, or nothing if it has none. */
function hiddenIn(
  line: string,
  bytes: number,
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
    .find((hidden) => Buffer.byteLength(hidden) <= bytes);
}
