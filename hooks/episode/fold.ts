// Folds a journal's records into an episode.

import { GROWING_LISTS, type Turn, type TurnChange } from "../providers/transcript/turns.ts";
import { MAX_TRACES } from "../redaction/words.ts";
import { later } from "../support/time.ts";
import type { Episode } from "./episode.ts";
import { noteId } from "./ids.ts";
import { actionOn } from "./phase.ts";
import {
  type Checkpoint,
  CONTEXT_FIELDS,
  type JournalRecord,
  type RecordOf,
  type SessionContext,
} from "./records.ts";
import { unflattenedTurn } from "./stored_turns.ts";

const REPEAT_WINDOW_MS = 60_000;
const REPEAT_LOOKBACK = 200;

/** Gives `undefined` if there are no records. */
export function foldEpisode(id: string, records: JournalRecord[]): Episode | undefined {
  const [first] = records;
  if (first === undefined) return undefined;
  const opened = records.find((record) => record.type === "opened") ??
    { type: "opened", at: first.at, provider: "manual", session: id };
  const episode: Episode = {
    id,
    opened,
    traces: opened.traces,
    lastSeenAt: opened.at,
    starts: [],
    briefings: [],
    recalls: [],
    prompts: [],
    turnEnds: [],
    turns: [],
    rewinds: [],
    compactions: [],
    checkpoints: [],
    notes: [],
  };
  for (const record of records) applyRecord(episode, record);
  episode.starts = oncePerEvent(episode.starts, (start) => start.occasion);
  episode.prompts = oncePerEvent(episode.prompts, (prompt) => prompt.text);
  episode.turnEnds = oncePerEvent(episode.turnEnds, (end) => end.answer ?? "");
  episode.briefings = oncePerEvent(episode.briefings);
  episode.recalls = oncePerEvent(episode.recalls, (recall) => `${recall.transcriptOffset}`);
  episode.compactions = oncePerEvent(episode.compactions);
  return episode;
}

export function applyRecord(episode: Episode, record: JournalRecord): void {
  switch (record.type) {
    case "opened":
    case "moved":
      return updateContext(episode, record);
    case "started":
      episode.starts.push(record);
      return updateContext(episode, { at: record.at });
    case "prompt":
      episode.prompts.push(record);
      return updateContext(episode, { at: record.at });
    case "briefed":
      episode.briefings.push(record);
      return;
    case "recalled":
      episode.recalls.push(record);
      return;
    case "note":
      episode.notes.push({ ...record, id: record.id ?? noteId(episode.id, record) });
      return;
    case "note_removed":
      episode.notes = episode.notes.filter(({ id }) => id !== record.id);
      return;
    case "turn_ended":
      episode.turnEnds.push(record);
      return updateContext(episode, { at: record.at });
    case "compacted":
      episode.compactions.push(record);
      return updateContext(episode, { at: record.at });
    case "checkpoint":
      if (repeatsLastCheckpoint(episode, record)) return;
      episode.checkpoints.push(bodyOf(record));
      return updateContext(episode, {
        at: record.at,
        branch: record.branch,
        branchId: record.branchId,
        head: record.head,
      });
    case "ended": {
      const action = actionOn(episode, record.outcome === "ended" ? "end" : "recovery");
      if (action !== "close" && action !== "interrupt") return;
      episode.ended = record;
      episode.continuation = undefined;
      if (record.outcome === "ended") updateContext(episode, record);
      return;
    }
    case "reopened":
      if (actionOn(episode, "nudge") !== "reopen") return;
      episode.ended = episode.sealed = episode.continuation = undefined;
      episode.reopenedAt = record.at;
      return updateContext(episode, { at: record.at });
    case "turns":
      episode.turns = record.turns.map(unflattenedTurn);
      episode.cursor = undefined;
      return;
    case "ingested":
      return applyIngested(episode, record);
    case "traces":
      episode.traces = [...new Set([...episode.traces ?? [], ...record.traces])].slice(-MAX_TRACES);
      return;
    case "rewound":
      episode.rewinds.push(record);
      episode.isOutdated = episode.continuation !== undefined;
      // An abridged episode has one turn for many. It goes whole if a part of it was taken back.
      episode.turns = episode.turns.filter(({ at, lastAt = at, outcome }) =>
        (outcome === "unknown" ? lastAt : at) <= record.since || at >= record.at
      );
      return;
    case "fingerprints":
      episode.fingerprints = record.files;
      return;
    case "continuation":
      episode.continuation = bodyOf(record);
      episode.isOutdated = record.erased === true;
      return;
    case "sealed":
      episode.sealed = record;
      return;
  }
}

/** Hooks that overlap read the same stretch, and find the same turns. The one that got furthest counts. */
function applyIngested(episode: Episode, { turns, dropped, cursor }: RecordOf<"ingested">): void {
  const known = episode.cursor;
  if (known && cursor.base + cursor.offset < known.base + known.offset) return;
  episode.cursor = cursor;
  if (!known) episode.turns = [];
  if (dropped) episode.turns = episode.turns.filter(({ key }) => !dropped.includes(key));
  for (const change of turns) {
    const place = episode.turns.findLastIndex(({ key }) => key <= change.key);
    const stored = episode.turns[place]?.key === change.key ? episode.turns[place] : undefined;
    episode.turns.splice(stored ? place : place + 1, stored ? 1 : 0, changedTurn(stored, change));
  }
}

export function changedTurn(stored: Turn | undefined, { kept, ...turn }: TurnChange): Turn {
  if (!stored || !kept) return turn;
  for (const list of GROWING_LISTS) {
    const before = stored[list]?.slice(0, kept[list]);
    if (before) Object.assign(turn, { [list]: [...before, ...turn[list] ?? []] });
  }
  return turn;
}

export function repeatsLastCheckpoint(episode: Episode, checkpoint: Checkpoint): boolean {
  const state = ({ branch, head, files, missingFiles, ...counts }: Checkpoint) =>
    JSON.stringify([
      [branch, head, files.toSorted(), missingFiles],
      [counts.fileCount, counts.uncommittedCount],
    ]);
  const last = episode.checkpoints.at(-1);
  return last?.trigger === checkpoint.trigger && state(last) === state(checkpoint);
}

function updateContext(episode: Episode, record: SessionContext & { at: string }): void {
  if (record.branch !== undefined && record.branch !== episode.branch) episode.branchId = undefined;
  for (const field of CONTEXT_FIELDS) {
    const value = record[field];
    if (value !== undefined) (episode as Record<typeof field, unknown>)[field] = value;
  }
  episode.lastSeenAt = later(episode.lastSeenAt, record.at);
}

function bodyOf<T>(record: T & { type: string; v?: number }): T {
  const { type: _type, v: _version, ...body } = record;
  return body as T;
}

/**
 * With hooks in several scopes, each hook records every event. The journal keeps all the records,
 * since any hook may fail. Here, matching records from different hooks within a minute count as
 * one event. A prompt that was typed twice comes from the same hook twice, and so stays twice.
 */
function oncePerEvent<T extends { at: string; via: string }>(
  records: T[],
  likeness: (record: T) => string = () => "",
): T[] {
  if (records.every(({ via }) => via === records[0]?.via)) return records;
  const events: { record: T; reporters: string[] }[] = [];
  for (const record of records) {
    const event = events.slice(-REPEAT_LOOKBACK).find(({ record: earlier, reporters }) =>
      !reporters.includes(record.via) && likeness(earlier) === likeness(record) &&
      Date.parse(record.at) - Date.parse(earlier.at) < REPEAT_WINDOW_MS
    );
    if (event) event.reporters.push(record.via);
    else events.push({ record, reporters: [record.via] });
  }
  return events.map(({ record }) => record);
}
