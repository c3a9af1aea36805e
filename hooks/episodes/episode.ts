import { later } from "../support/time.ts";
import type { Checkpoint, Context, Continuation, JournalRecord, RecordOf } from "./records.ts";

/** All that a journal says, with repeats taken out. */
export interface Episode extends Context {
  id: string;
  opened: RecordOf<"opened">;
  /** The time of the last thing that the session itself said. */
  lastSeenAt: string;
  starts: RecordOf<"started">[];
  briefings: RecordOf<"briefed">[];
  prompts: RecordOf<"prompt">[];
  compactions: RecordOf<"compacted">[];
  checkpoints: Checkpoint[];
  notes: RecordOf<"note">[];
  ended?: RecordOf<"ended">;
  continuation?: Continuation;
  sealed?: RecordOf<"sealed">;
}

export const CONTEXT_FIELDS = [
  "worktree",
  "cwd",
  "branch",
  "head",
  "transcript",
  "headless",
  "textOff",
] as const satisfies (keyof Context)[];

const ECHO_WINDOW_MS = 60_000;
const ECHO_LOOKBACK = 200;

export function shortId(id: string): string {
  return id.slice(0, 8);
}

/** Folds a journal's records. Nothing comes of none. */
export function foldEpisode(id: string, records: JournalRecord[]): Episode | undefined {
  const [first] = records;
  if (first === undefined) return undefined;
  const opened = records.find((record) => record.type === "opened") ??
    { type: "opened", at: first.at, provider: "manual", session: id };
  const episode: Episode = {
    id,
    opened,
    lastSeenAt: opened.at,
    starts: [],
    briefings: [],
    prompts: [],
    compactions: [],
    checkpoints: [],
    notes: [],
  };
  for (const record of records) applyRecord(episode, record);
  episode.starts = withoutEchoes(episode.starts, (start) => start.occasion);
  episode.prompts = withoutEchoes(episode.prompts, (prompt) => prompt.text);
  episode.briefings = withoutEchoes(episode.briefings);
  episode.compactions = withoutEchoes(episode.compactions);
  return episode;
}

export function applyRecord(episode: Episode, record: JournalRecord): void {
  switch (record.type) {
    case "opened":
    case "moved":
      return absorb(episode, record);
    case "started":
      episode.starts.push(record);
      return absorb(episode, { at: record.at });
    case "prompt":
      episode.prompts.push(record);
      return absorb(episode, { at: record.at });
    case "briefed":
      episode.briefings.push(record);
      return;
    case "note":
      episode.notes.push(record);
      return;
    case "compacted":
      episode.compactions.push(record);
      return absorb(episode, { at: record.at });
    case "checkpoint":
      if (repeatsLastCheckpoint(episode, record)) return;
      episode.checkpoints.push(bodyOf(record));
      return absorb(episode, { at: record.at, branch: record.branch, head: record.head });
    case "ended":
      if (!supersedes(record, episode.ended)) return;
      episode.ended = record;
      episode.continuation = undefined;
      if (record.outcome === "ended") absorb(episode, record);
      return;
    case "continuation":
      episode.continuation = bodyOf(record);
      return;
    case "sealed":
      episode.sealed = record;
      return;
  }
}

/** The first end counts, except that the provider's own word replaces a recovery's guess. */
export function supersedes(
  { outcome }: Pick<RecordOf<"ended">, "outcome">,
  known: RecordOf<"ended"> | undefined,
): boolean {
  return known === undefined || (known.outcome === "interrupted" && outcome === "ended");
}

export function repeatsLastCheckpoint(episode: Episode, checkpoint: Checkpoint): boolean {
  const state = ({ trigger, branch, head, files, missingFiles, ...counts }: Checkpoint) =>
    JSON.stringify([
      [trigger, branch, head, files.toSorted(), missingFiles],
      [counts.fileCount, counts.uncommittedCount],
    ]);
  const last = episode.checkpoints.at(-1);
  return last !== undefined && state(last) === state(checkpoint);
}

function absorb(episode: Episode, record: Context & { at: string }): void {
  for (const field of CONTEXT_FIELDS) {
    if (record[field] !== undefined) Object.assign(episode, { [field]: record[field] });
  }
  episode.lastSeenAt = later(episode.lastSeenAt, record.at);
}

function bodyOf<T>(record: T & { type: string; v?: number }): T {
  const { type: _type, v: _version, ...body } = record;
  return body as T;
}

/**
 * With hooks in several scopes, each reports every event. All reports are kept, since any of the
 * hooks may fail, and paired off here: a record echoes a recent like one that its own hook has not
 * yet been matched with. The same prompt typed twice comes from one hook twice, and stays twice.
 */
function withoutEchoes<T extends { at: string; via: string }>(
  records: T[],
  likeness: (record: T) => string = () => "",
): T[] {
  if (records.every(({ via }) => via === records[0]?.via)) return records;
  const events: { record: T; reporters: string[] }[] = [];
  for (const record of records) {
    const event = events.slice(-ECHO_LOOKBACK).find(({ record: earlier, reporters }) =>
      !reporters.includes(record.via) && likeness(earlier) === likeness(record) &&
      Date.parse(record.at) - Date.parse(earlier.at) < ECHO_WINDOW_MS
    );
    if (event) event.reporters.push(record.via);
    else events.push({ record, reporters: [record.via] });
  }
  return events.map(({ record }) => record);
}
