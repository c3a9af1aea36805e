import {
  closeSync,
  constants,
  fdatasyncSync,
  fstatSync,
  openSync,
  readSync,
  writeSync,
} from "node:fs";
import { readText } from "../support/files.ts";
import { parseObject } from "../support/json.ts";
import { isRecord } from "./record_checks.ts";
import { FORMAT_VERSION, type JournalRecord } from "./records.ts";

// Quotes inside strings are escaped, so this can only be the start of a record.
const RECORD_START = '{"v":';
const PROMPT_START = `${RECORD_START}${FORMAT_VERSION},"type":"prompt"`;
const NEWLINE = 10;

export interface AppendOptions {
  /** Wait until the records are on disk. */
  sync?: boolean;
}

/**
 * Adds records in one write, which the system keeps apart from other processes' appends. Only an
 * `opened` record creates the file, so that a late hook cannot revive a deleted episode.
 */
export function appendRecords(
  path: string,
  records: JournalRecord[],
  { sync = false }: AppendOptions = {},
): void {
  const create = records[0]?.type === "opened" ? constants.O_CREAT : 0;
  const fd = openSync(path, constants.O_RDWR | constants.O_APPEND | create, 0o600);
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
  /** Leave prompts unparsed. They are nearly all of a long journal. */
  skipPrompts?: boolean;
}

/** The records that can be read. A torn, foreign or newer line costs that line alone. */
export function readRecords(path: string, { skipPrompts }: ReadOptions = {}): JournalRecord[] {
  const records: JournalRecord[] = [];
  for (const line of readText(path)?.split("\n") ?? []) {
    if (line === "" || (skipPrompts && line.startsWith(PROMPT_START))) continue;
    // A writer may have been killed between another's look at the last byte and its append.
    const value = parseObject(line) ?? parseObject(line.slice(line.lastIndexOf(RECORD_START)));
    if (value && isRecord(value)) records.push(value);
  }
  return records;
}
