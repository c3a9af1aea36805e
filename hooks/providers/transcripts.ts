import { statSync } from "node:fs";
import type { Deadline } from "../budget/deadline.ts";
import { readTail, type Tail } from "../support/files.ts";
import { asText, type JsonObject, parseObject } from "../support/json.ts";
import { sleep } from "../support/time.ts";
import type { Provider } from "../timeouts.ts";
import { Activity, type TranscriptFormat } from "./activity.ts";
import { claudeCodeTranscript } from "./claude_code/transcript.ts";
import { codexTranscript } from "./codex/transcript.ts";
import { copilotTranscript } from "./copilot/transcript.ts";
import { geminiTranscript } from "./gemini/transcript.ts";

const FORMATS: Record<Provider, TranscriptFormat> = {
  "claude-code": claudeCodeTranscript,
  codex: codexTranscript,
  gemini: geminiTranscript,
  copilot: copilotTranscript,
};

const TAIL_BYTES = 8 << 20;
const COMPANION_TAIL_BYTES = 512 << 10;
const MAX_COMPANIONS = 16;
const FLUSH_WAIT_MS = 400;
const FLUSH_POLL_MS = 40;

/** `late` means that the client had yet to write its last lines. */
export type TranscriptStatus = "read" | "missing" | "late" | "unrecognised";

export interface TranscriptSource {
  provider: Provider;
  path: string | undefined;
  /** Where this episode begins in the file. */
  offset: number;
  /** What is not stamped with this time or a later one may not be taken. */
  earliest: string | undefined;
  /** When this episode began. */
  startedAt: string;
}

export interface Transcript {
  activity: Activity;
  status: TranscriptStatus;
  /** Only the file's tail was read. */
  truncated: boolean;
}

export const NO_TRANSCRIPT: Transcript = {
  activity: new Activity(),
  status: "missing",
  truncated: false,
};

/** Reads a bounded tail of a transcript, as it is now. */
export function readTranscript(source: TranscriptSource, deadline: Deadline): Transcript {
  const format = FORMATS[source.provider];
  const tail = source.path ? tailOf(source.path, TAIL_BYTES) : undefined;
  if (!source.path || !tail?.bytes.length) return NO_TRANSCRIPT;
  const activity = scan(format, tail, source, deadline);
  for (const path of recentCompanions(format.companions?.(source.path) ?? [], source.startedAt)) {
    const companion = tailOf(path, COMPANION_TAIL_BYTES);
    if (!companion) continue;
    const { edits } = scan(format, companion, { ...source, offset: 0 }, deadline);
    for (const edit of edits) activity.edits.add(edit);
  }
  const truncated = tail.offset > 0;
  // A tail that is mostly the rest of one huge line says nothing about the format.
  const inconclusive = truncated && !tail.bytes.subarray(0, TAIL_BYTES / 2).includes("\n");
  const status = activity.recognised || inconclusive ? "read" : "unrecognised";
  return { activity, status, truncated };
}

/** Like {@linkcode readTranscript}, but gives a client that is quitting a moment to finish it. */
export async function readFinalTranscript(
  source: TranscriptSource,
  deadline: Deadline,
): Promise<Transcript> {
  const keepMs = Math.max(deadline.remainingMs - FLUSH_WAIT_MS, deadline.remainingMs / 2);
  for (;;) {
    const transcript = readTranscript(source, deadline);
    const lags = FORMATS[source.provider].lags && source.path !== undefined;
    if (!lags || transcript.activity.flushed) return transcript;
    if (deadline.remainingMs <= keepMs) return { ...transcript, status: "late" };
    await sleep(FLUSH_POLL_MS);
  }
}

/** A transcript that cannot be opened counts as missing: the journal still has much to say. */
function tailOf(path: string, maxBytes: number): Tail | undefined {
  try {
    return readTail(path, maxBytes);
  } catch {
    return undefined;
  }
}

function recentCompanions(paths: string[], startedAt: string): string[] {
  return paths
    .map((path) => ({ path, at: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .filter(({ at }) => at >= Date.parse(startedAt))
    .sort((a, b) => b.at - a.at)
    .slice(0, MAX_COMPANIONS)
    .map(({ path }) => path);
}

/** Lines from before `earliest` tell what state the session is in, and none of its words. */
function readerFrom(format: TranscriptFormat, activity: Activity, earliest: string | undefined) {
  const read = format.reader(activity);
  if (earliest === undefined) return read;
  const earliestMs = Date.parse(earliest);
  const withheld = new Activity();
  const readWithheld = format.reader(withheld);
  return (line: JsonObject) => {
    if (Date.parse(asText(line.timestamp) ?? "") >= earliestMs) return read(line);
    const known = readWithheld(line);
    activity.busy = withheld.busy;
    activity.headless = withheld.headless;
    return known;
  };
}

function scan(
  format: TranscriptFormat,
  tail: Tail,
  { offset, earliest }: TranscriptSource,
  deadline: Deadline,
): Activity {
  const activity = new Activity();
  const read = readerFrom(format, activity, earliest);
  const take = (bytes: Buffer) => {
    for (const line of markedLines(bytes, format.marker)) {
      deadline.check();
      if (read(line)) activity.recognised = true;
    }
  };
  // A file that is shorter than it was has been rewritten, and counts whole.
  const boundary = offset - tail.offset > tail.bytes.length ? 0 : Math.max(0, offset - tail.offset);
  take(tail.bytes.subarray(0, boundary));
  activity.beginEpisode();
  take(tail.bytes.subarray(boundary));
  return activity;
}

/** Most of a transcript is of no use, so lines are found by search and only then decoded. */
function* markedLines(bytes: Buffer, marker: RegExp): Generator<JsonObject> {
  // Latin-1 costs next to nothing, and makes every index a byte offset.
  const raw = bytes.toString("latin1");
  const search = new RegExp(marker, "g");
  for (let match = search.exec(raw); match; match = search.exec(raw)) {
    const newline = raw.indexOf("\n", match.index);
    search.lastIndex = newline < 0 ? raw.length : newline;
    const text = bytes.toString("utf8", raw.lastIndexOf("\n", match.index) + 1, search.lastIndex);
    const line = parseObject(text.trim());
    if (line) yield line;
  }
}
