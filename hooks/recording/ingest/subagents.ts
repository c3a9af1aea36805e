// Reads the transcripts of a session's subagents into its turns, in step with its own transcript.

import { statSync } from "node:fs";
import { basename } from "node:path";
import type { Cursor } from "../../episode/records.ts";
import { timeOf } from "../../providers/transcript/entry_time.ts";
import { type TranscriptFile, withTranscriptFile } from "../../providers/transcript/file.ts";
import type { Parser } from "../../providers/transcript/parser.ts";
import type { TurnLog } from "../../providers/transcript/turn_log.ts";
import { orUnknown } from "../../support/errors.ts";
import type { JsonObject } from "../../support/json.ts";
import { later } from "../../support/time.ts";
import type { Reading } from "./reader.ts";

/** A file's time may be a little earlier than that of its last entry. */
const FILE_TIME_SLACK_MS = 2000;

interface SubagentReading extends Reading {
  log: TurnLog;
  parserOf(file: TranscriptFile, notes: JsonObject): Parser;
}

/** Reads about `bytes` of the entries up to the time `limit`, and tells how much it has read. */
export function readSubagents(
  reading: SubagentReading,
  paths: string[],
  limit: string | undefined,
  bytes: number,
): number {
  const { cursor, log } = reading;
  const ownAt = log.at;
  let room = bytes;
  const { subagents, subagentsAt } = cursor;
  cursor.subagents = paths.flatMap((path) => {
    const name = basename(path);
    const { size = 0, mtimeMs = 0 } = orUnknown(() => statSync(path)) ?? {};
    const known = subagents.find((each) => each.name === name);
    const isQuiet = mtimeMs + FILE_TIME_SLACK_MS < Date.parse(subagentsAt);
    if (isQuiet && (known?.offset ?? size) >= size) return [];
    const place = known ?? { name, offset: 0, since: subagentsAt, notes: {} };
    const { offset } = place;
    // A file that cannot be read costs only that subagent.
    if (room > 0 && offset < size) {
      orUnknown(() =>
        withTranscriptFile(path, (file) => readOne(reading, file, place, limit, room))
      );
    }
    room -= place.offset - offset;
    return place;
  });
  Object.assign(log, { at: ownAt, inSubagent: false });
  return bytes - room;
}

function readOne(
  { cursor, log, parserOf, copyTest, isWithheld }: SubagentReading,
  file: TranscriptFile,
  place: Cursor["subagents"][number],
  limit: string | undefined,
  bytes: number,
): void {
  log.inSubagent = true;
  file.end = place.offset;
  file.isWithheld = (entry) => isWithheld(timeOf(entry) ?? "");
  const parser = parserOf(file, place.notes);
  const isCopy = copyTest?.(file);
  for (const entry of file.entries(bytes, (line) => parser.marker.test(line))) {
    const at = timeOf(entry) ?? "";
    if (limit !== undefined && at > limit) return void (place.offset = file.offset);
    if (isCopy?.(entry, at) || (at && at <= place.since) || isWithheld(at)) continue;
    cursor.subagentsAt = later(cursor.subagentsAt, at);
    log.at = at || log.at;
    parser.read(entry);
  }
  place.offset = file.end;
}
