// Makes a reader for a transcript in JSON Lines. It reads a bounded tail, so its cost is bounded.

import { statSync } from "node:fs";
import type { Deadline } from "../../budget/deadline.ts";
import { readTail, type Tail } from "../../support/files.ts";
import { asText, type JsonObject, parseObject } from "../../support/json.ts";
import { TurnLog } from "./turn_log.ts";
import { NO_TRANSCRIPT, type TranscriptReader, type TranscriptSource } from "./turns.ts";

const TAIL_BYTES = 8 << 20;
/** The transcripts of an episode's subagents share this much. */
const SUBAGENTS_BYTES = 8 << 20;
const MAX_SUBAGENTS = 64;

/** Lets a format look at the lines that its marker does not select. */
export interface LineSearch {
  includes(text: string): boolean;
  /** Finds the last line before the current one whose `uuid` field has this value. */
  earlierLine(uuid: string): JsonObject | undefined;
}

export interface LineParser {
  /** Is found in every line that is worth parsing. */
  marker: RegExp;
  /** The client has cut the file short at some time, so that offsets into it say nothing. */
  wasCut?: boolean;
  /** Takes each such line in turn, and says whether it was a message in a known form. */
  read(line: JsonObject): boolean;
  /** Lists the transcripts of the session's subagents, by the id under which their usage counts. */
  subagents?(path: string): [id: string, path: string][];
}

export type LineFormat = (log: TurnLog, search: LineSearch, source: TranscriptSource) => LineParser;

export function jsonLinesReader(format: LineFormat): TranscriptReader {
  return (source, deadline) => {
    const tail = tailOf(source.path, TAIL_BYTES);
    if (!tail?.bytes.length) return NO_TRANSCRIPT;
    const { log, parser, recognised } = parse(format, tail, source, deadline);

    const subagents = recent(() => parser.subagents?.(source.path) ?? [], source.startedAt);
    let bytesLeft = SUBAGENTS_BYTES;
    subagents.forEach(({ id, path }, index) => {
      const part = tailOf(path, Math.floor(bytesLeft / (subagents.length - index)));
      if (!part) return;
      bytesLeft -= part.bytes.length;
      log.include(parse(format, part, { ...source, offset: 0 }, deadline, true).log, id);
    });

    const truncated = tail.offset > 0;
    // A tail that is mostly the rest of one huge line says nothing about the format.
    const inconclusive = truncated && !tail.bytes.subarray(0, TAIL_BYTES / 2).includes("\n");
    const status = recognised || inconclusive ? "read" : "unrecognised";
    const { turns, rewound, title, model, tokens, headless, busy, flushed } = log;
    return { status, truncated, turns, rewound, title, model, tokens, headless, busy, flushed };
  };
}

/** A transcript that cannot be opened counts as missing: the journal still has much to say. */
function tailOf(path: string, maxBytes: number): Tail | undefined {
  try {
    return readTail(path, maxBytes);
  } catch {
    return undefined;
  }
}

/** Picks the latest transcripts of this episode's subagents, and gives the smallest first. */
function recent(list: () => [string, string][], startedAt: string) {
  try {
    return list()
      .map(([id, path]) => ({ id, path, stats: statSync(path, { throwIfNoEntry: false }) }))
      .map(({ id, path, stats }) => ({ id, path, ms: stats?.mtimeMs ?? 0, size: stats?.size ?? 0 }))
      .filter(({ ms }) => ms >= Date.parse(startedAt))
      .sort((a, b) => b.ms - a.ms)
      .slice(0, MAX_SUBAGENTS)
      .sort((a, b) => a.size - b.size);
  } catch {
    // A folder that cannot be listed costs only its subagents.
    return [];
  }
}

function parse(
  format: LineFormat,
  { bytes, offset: tailOffset }: Tail,
  source: TranscriptSource,
  deadline: Deadline,
  isSubagent = false,
) {
  const { offset, earliest, startedAt } = source;
  // Latin-1 is nearly free to decode, and makes every index a byte offset.
  const raw = bytes.toString("latin1");
  let lineStart = 0;
  const endOfLine = (index: number) => (raw.indexOf("\n", index) + 1 || raw.length + 1) - 1;
  const lineAt = (index: number) =>
    parseObject(bytes.toString("utf8", raw.lastIndexOf("\n", index) + 1, endOfLine(index)).trim());
  // One pass finds all the ids. A search for each would take quadratic time if they are missing.
  const uuids = new Map<string, number>();
  const uuidField = /"uuid":"([^"]*)"/g;
  let next: RegExpExecArray | null | undefined;
  const search: LineSearch = {
    includes: (text) => raw.includes(text),
    earlierLine(uuid) {
      if (next === undefined) next = uuidField.exec(raw);
      for (; next && next.index < lineStart; next = uuidField.exec(raw)) {
        uuids.set(next[1] ?? "", next.index);
      }
      const index = uuids.get(uuid);
      return index === undefined ? undefined : lineAt(index);
    },
  };

  const log = new TurnLog();
  const parser = format(log, search, source);
  // Withheld lines go to a log of their own. They give the session's state and none of its words.
  const withheldLog = new TurnLog();
  const withheldParser = earliest ? format(withheldLog, search, source) : undefined;
  const earliestMs = Date.parse(earliest ?? "");
  const boundary = (offset ?? Infinity) - tailOffset;
  const goesByTime = offset !== 0 && (parser.wasCut || boundary > bytes.length);
  const isOwn = ({ timestamp }: JsonObject, index: number) =>
    goesByTime ? Date.parse(asText(timestamp) ?? "") >= Date.parse(startedAt) : index >= boundary;
  let hasBegun = false;
  let recognised = false;

  // Most of a transcript is of no use, so lines are found by search and only then decoded.
  const marker = new RegExp(parser.marker, "g");
  for (let match = marker.exec(raw); match; match = marker.exec(raw)) {
    deadline.check();
    lineStart = raw.lastIndexOf("\n", match.index) + 1;
    marker.lastIndex = endOfLine(match.index);
    const line = lineAt(match.index);
    if (!line) continue;
    if (!hasBegun && isOwn(line, match.index)) {
      hasBegun = true;
      log.beginEpisode();
    }
    log.at = asText(line.timestamp) ?? log.at;
    log.inSubagent = isSubagent;
    if (withheldParser && !(Date.parse(asText(line.timestamp) ?? "") >= earliestMs)) {
      if (withheldParser.read(line)) recognised = true;
      log.busy = withheldLog.busy;
      log.headless ||= withheldLog.headless;
    } else if (parser.read(line)) recognised = true;
  }
  if (!hasBegun) log.beginEpisode();
  log.inSubagent = false;
  return { log, parser, recognised };
}
