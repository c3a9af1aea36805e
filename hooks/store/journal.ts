// Reads and appends the lines of one journal file.

import {
  closeSync,
  constants,
  fdatasyncSync,
  fstatSync,
  openSync,
  readSync,
  writeSync,
} from "node:fs";
import { isRecord } from "../episode/record_checks.ts";
import { FORMAT_VERSION, type JournalRecord } from "../episode/records.ts";
import { readText } from "../support/files.ts";
import { parseObject } from "../support/json.ts";

// Quotes inside strings are escaped, so this can only be the start of a record.
const RECORD_START = '{"v":';
const CONVERSATION_STARTS = ["prompt", "turns"]
  .map((type) => `${RECORD_START}${FORMAT_VERSION},"type":"${type}"`);
const NEWLINE = 10;

export interface AppendOptions {
  /** Wait until the records are on disk. */
  sync?: boolean;
  /** Make the file if it is missing. It is off by default, so that no late append revives a deleted one. */
  create?: boolean;
}

/** Adds records in one write, which the system keeps apart from other processes' appends. */
export function appendRecords(
  path: string,
  records: JournalRecord[],
  { sync, create }: AppendOptions = {},
): void {
  const flags = constants.O_RDWR | constants.O_APPEND | (create ? constants.O_CREAT : 0);
  const fd = openSync(path, flags, 0o600);
  try {
    const lines = records.map(({ type, at, ...body }) =>
      JSON.stringify({ v: FORMAT_VERSION, type, at, ...body }) + "\n"
    );
    const bytes = Buffer.from((endsMidLine(fd) ? "\n" : "") + lines.join(""));
    if (writeSync(fd, bytes) < bytes.length) throw new Error("ENOSPC: a record was cut short");
    if (sync) fdatasyncSync(fd);
  } finally {
    closeSync(fd);
  }
}

function endsMidLine(fd: number): boolean {
  const { size } = fstatSync(fd);
  const last = new Uint8Array(1);
  return size > 0 && readSync(fd, last, 0, 1, size - 1) === 1 && last[0] !== NEWLINE;
}

export interface ReadOptions {
  /** Leave prompts and turns unparsed. They are nearly all of a long journal. */
  skipConversation?: boolean;
}

/** Reads a journal's records, and skips each line that is torn or unknown. */
export function readRecords(path: string, { skipConversation }: ReadOptions = {}): JournalRecord[] {
  const records: JournalRecord[] = [];
  for (const line of readText(path)?.split("\n") ?? []) {
    if (
      line === "" ||
      (skipConversation && CONVERSATION_STARTS.some((start) => line.startsWith(start)))
    ) continue;
    // If a writer is killed in mid-line while another appends, a whole record follows a torn one.
    const value = parseObject(line) ?? parseObject(line.slice(line.lastIndexOf(RECORD_START)));
    if (value && isRecord(value)) records.push(value);
  }
  return records;
}
