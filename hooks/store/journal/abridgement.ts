// The conversation is nearly all of a long journal. An abridgement stands for the journal's first part,
// with the conversation cut down, so that a hook reads that and what has been appended since.

import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { abridged } from "../../episode/abridge.ts";
import { foldEpisode } from "../../episode/fold.ts";
import type { JournalRecord, RecordType } from "../../episode/records.ts";
import { keepHeapSmall } from "../../platform/heap.ts";
import { checkBefore } from "../../support/files.ts";
import { parseObject } from "../../support/json.ts";
import { linesOf, recordsIn, typeOfLine } from "./lines.ts";

/** An abridgement is made anew once the journal has gained this much. */
const WORTH_SAVING_BYTES = 64 << 10;
const CHUNK_BYTES = 1 << 20;
const OPENING_BYTES = 128;
const NEWLINE = 10;
const CONVERSATION: RecordType[] = ["prompt", "turn_ended", "ingested", "traces"];

/** Where the abridgement of one journal is kept. */
export interface AbridgementFile {
  read(): string;
  write?(text: string): void;
}

/** Gives records that fold to the abridged episode. Those of the `skipped` types may be left out. */
export function readAbridged(
  path: string,
  skipped: RecordType[],
  file: AbridgementFile,
): JournalRecord[] {
  const fd = openSync(path, "r");
  try {
    const { size } = fstatSync(fd);
    const bytesAt = (start: number, length: number) => {
      const bytes = Buffer.allocUnsafe(Math.min(length, size - start));
      return bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, start));
    };
    // A deleted episode's id may be used again, and a backup may be restored.
    const checkOf = (end: number) => checkBefore(fd, OPENING_BYTES) + checkBefore(fd, end);
    const [header = "", ...saved] = file.read().split("\n");
    const { end, check, count } = parseObject(header) ?? {};
    const fits = Number.isSafeInteger(end) && Number(end) > 0 && Number(end) <= size &&
      count === saved.length && check === checkOf(Number(end));
    const isFresh = fits && size - Number(end) < WORTH_SAVING_BYTES;
    const wanted = saved.filter((line) =>
      !isFresh || !skipped.includes(typeOfLine(line) as RecordType)
    );
    let records = fits ? recordsIn(wanted.join("\n")) : [];
    let offset = fits && records.length === wanted.length ? Number(end) : 0;
    if (offset === 0) records = [];

    if (offset === 0 || !isFresh) {
      for (let length = CHUNK_BYTES; offset < size;) {
        if (size - offset > CHUNK_BYTES) keepHeapSmall();
        const chunk = bytesAt(offset, length);
        const whole = chunk.lastIndexOf(NEWLINE) + 1;
        if (whole === 0 && chunk.length < length) break;
        if (whole === 0) length *= 2;
        records = abridge([...records, ...recordsIn(chunk.toString("utf8", 0, whole))]);
        offset += whole;
      }
      const summary = { end: offset, check: checkOf(offset), count: records.length };
      file.write?.(`${JSON.stringify(summary)}\n${linesOf(records).trimEnd()}`);
    }
    // The last line may lack its newline, because it is torn or still being written.
    return [...records, ...recordsIn(bytesAt(offset, Infinity).toString(), skipped)];
  } finally {
    closeSync(fd);
  }
}

function abridge(records: JournalRecord[]): JournalRecord[] {
  const episode = foldEpisode("", records);
  if (!episode) return [];
  const { prompts, turnEnds, turns, cursor, traces } = abridged(episode);
  return [
    ...records.filter(({ type }) => !CONVERSATION.includes(type)),
    ...prompts,
    ...turnEnds,
    ...traces ? [{ type: "traces" as const, at: episode.opened.at, traces }] : [],
    ...cursor ? [{ type: "ingested" as const, at: episode.opened.at, turns, cursor }] : [],
  ];
}
