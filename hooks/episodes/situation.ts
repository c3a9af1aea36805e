// Chooses what a starting session is told. briefing.ts puts it into words.

import type { Budget } from "../budget/budget.ts";
import type { Deadline } from "../budget/deadline.ts";
import { distance, resolveHead } from "../git/commands.ts";
import { findRepository, type Head, readBranch, readHead } from "../git/repository.ts";
import type { Occasion } from "../providers/protocol.ts";
import { PROTOCOLS } from "../providers/protocols.ts";
import { isProvider } from "../timeouts.ts";
import { type Line, lineKey, type Offer } from "./catalog.ts";
import { currentTranscript, deriveContinuation } from "./continuation.ts";
import { applyRecord, type Episode } from "./episode.ts";
import type { Place } from "./place.ts";
import type { Continuation, RecordOf } from "./records.ts";
import type { Store } from "./store.ts";

/** A start must not keep the person waiting on git. */
const GIT_AT_START_MS = 700;
const MAX_NOTES = 20;
const MAX_RESUMES_FOLLOWED = 5;

export type Summarised = Episode & { continuation: Continuation };

/** How HEAD has moved since an episode last saw it. */
export type Movement =
  | { kind: "same" | "unknown"; head: string | null }
  | { kind: "advanced" | "diverged"; head: string | null; gained?: number; lost?: number };

export interface Situation {
  /** `own`: the session's own work. `changes`: only what happened while it was away. */
  kind: "handover" | "own" | "changes";
  root: string;
  subject?: Summarised;
  /** Where the subject's work was first asked for. */
  origin?: Episode;
  /** What its session changed before it was resumed. */
  earlierFiles: string[];
  movement?: Movement;
  notes: RecordOf<"note">[];
  live: Episode[];
}

export interface Arrival {
  store: Store;
  place: Place;
  head: Head | undefined;
  occasion: Occasion;
  /** The starting session's episode. */
  episode?: Episode;
  /** The other episodes that were unsettled, after recovery. */
  others: Episode[];
  budget: Budget;
}

/** Nothing outside git, or if git has to be asked and does not answer in time. */
export async function currentHead(
  { repository }: Place,
  budget: Budget,
): Promise<Head | undefined> {
  const step = { name: "head", limitMs: GIT_AT_START_MS };
  return repository &&
    (readHead(repository) ??
      await budget.run(step, (deadline) => resolveHead(repository, deadline)));
}

export async function assess(arrival: Arrival): Promise<Situation> {
  const { store, place, episode, occasion, others, budget } = arrival;
  const line: Line = { branch: arrival.head?.branch, worktree: place.root };
  const isOwn = occasion === "compact" && episode !== undefined;
  const awayFrom = occasion === "resume" ? lastTimeHere(store, episode) : undefined;

  const summarise = { name: "summarise", share: 0.5, limitMs: 2000 };
  let subject = await budget.run(summarise, (deadline) => {
    if (isOwn) return summariseOpen(store, episode, deadline).episode;
    return lastWork(store, line, others, deadline);
  });
  if (awayFrom && subject && !isNewsTo(awayFrom, subject)) subject = undefined;

  const reference = isOwn ? undefined : subject ?? awayFrom;
  const notesSince = awayFrom ? awayFrom.lastSeenAt : isOwn ? episode.opened.at : cutOff(subject);
  return {
    kind: isOwn ? "own" : awayFrom && !subject ? "changes" : "handover",
    root: place.root,
    subject,
    origin: store.read(subject?.continuation.continues, { skipPrompts: true }),
    earlierFiles: filesBeforeResume(store, subject),
    movement: reference && await movementSince(reference, arrival),
    notes: notesOn(store, line, notesSince),
    live: others.filter(({ ended, worktree, id }) =>
      !ended && worktree === place.root && id !== subject?.id
    ),
  };
}

function filesBeforeResume(store: Store, subject: Summarised | undefined): string[] {
  const files: string[] = [];
  let episode: Episode | undefined = subject;
  for (let step = 0; episode && step < MAX_RESUMES_FOLLOWED; step++) {
    episode = store.read(episode.opened.previous, { skipPrompts: true });
    files.push(...episode?.continuation?.files ?? []);
  }
  return [...new Set(files)].filter((file) => !subject?.continuation.files.includes(file));
}

/** The episode from which a resumed session already knows everything. */
function lastTimeHere(store: Store, episode: Episode | undefined): Episode | undefined {
  return episode?.starts.length ? episode : store.read(episode?.opened.previous);
}

function isNewsTo(own: Episode, subject: Summarised): boolean {
  return subject.opened.session !== own.opened.session && subject.continuation.weight === "work" &&
    subject.continuation.lastActiveAt > (own.continuation?.lastActiveAt ?? own.lastSeenAt);
}

/** A note is offered until real work that began after it has been done. */
function cutOff(subject: Summarised | undefined): string {
  return subject?.continuation.weight === "work" ? subject.opened.at : "";
}

function lastWork(
  store: Store,
  line: Line,
  others: Episode[],
  deadline: Deadline,
): Summarised | undefined {
  const belongs = (episode: Episode) =>
    lineKey(episode) === lineKey(line) && !goesOnElsewhere(episode, line);
  const unlisted = others.filter(belongs).flatMap((episode) =>
    (episode.ended ? episode : probablyOver(store, episode, deadline)) ?? []
  );
  for (const weight of ["work", "minor"] as const) {
    const [newest] = [...unlisted, ...firstListed(store, line, weight, belongs)]
      .filter((episode): episode is Summarised => episode.continuation?.weight === weight)
      .sort((a, b) =>
        Date.parse(b.continuation.lastActiveAt) - Date.parse(a.continuation.lastActiveAt)
      );
    if (newest) return newest;
  }
}

function firstListed(
  store: Store,
  line: Line,
  offer: Offer,
  belongs: (episode: Episode) => boolean,
): Episode[] {
  for (const { id } of store.catalog.offers(line, offer)) {
    const episode = store.read(id, { skipPrompts: true });
    if (episode?.continuation?.weight === offer && belongs(episode)) return [episode];
  }
  return [];
}

/** A branch takes its history along to another worktree, unless the first still has it too. */
function goesOnElsewhere({ worktree }: Episode, line: Line): boolean {
  if (worktree === undefined || worktree === line.worktree) return false;
  const other = findRepository(worktree);
  const isLinked = other?.root === worktree &&
    other.commonDir === findRepository(line.worktree ?? worktree)?.commonDir;
  return isLinked && readBranch(other) === line.branch;
}

/** Where the end is reported late, a session between turns may well have been quit. */
function probablyOver(store: Store, episode: Episode, deadline: Deadline): Episode | undefined {
  const { provider } = episode.opened;
  if (!isProvider(provider) || !PROTOCOLS[provider].endsLate) return undefined;
  const { episode: summarised, busy } = summariseOpen(store, episode, deadline);
  return busy ? undefined : summarised;
}

function summariseOpen(store: Store, episode: Episode, deadline: Deadline) {
  const transcript = currentTranscript(store, episode, deadline);
  const copy = { ...episode };
  applyRecord(copy, deriveContinuation(store, episode, transcript));
  return { episode: copy as Summarised, busy: transcript.activity.busy };
}

function notesOn(store: Store, line: Line, since: string): RecordOf<"note">[] {
  const notes: RecordOf<"note">[] = [];
  for (const { at, id } of store.catalog.offers(line, "notes")) {
    if (at < since || notes.length >= MAX_NOTES) break;
    notes.push(...store.read(id, { skipPrompts: true })?.notes ?? []);
  }
  return notes
    .filter((note) => note.at >= since && lineKey(note) === lineKey(line))
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

async function movementSince(
  { head: then }: Episode,
  { place: { repository }, head: current, budget }: Arrival,
): Promise<Movement | undefined> {
  if (!repository || then === undefined) return undefined;
  if (current === undefined) return { kind: "unknown", head: null };
  const head = current.commit;
  if (head === then) return { kind: "same", head };
  if (head === null) return { kind: "diverged", head };
  const step = { name: "movement", limitMs: GIT_AT_START_MS };
  return await budget.run(step, async (deadline): Promise<Movement> => {
    const counts = await distance(repository, then, head, deadline);
    return { kind: counts?.lost === 0 ? "advanced" : "diverged", head, ...counts };
  }) ?? { kind: "unknown", head };
}
