// Chooses what a starting session is told. render.ts puts it into words.

import type { Budget } from "../budget/budget.ts";
import type { Deadline } from "../budget/deadline.ts";
import type { Episode, EpisodeWithContinuation } from "../episode/episode.ts";
import { applyRecord } from "../episode/fold.ts";
import type { RecordOf } from "../episode/records.ts";
import { type Thread, threadKey } from "../episode/thread.ts";
import { distance } from "../git/commands.ts";
import { findRepository, type Head, readBranch } from "../git/repository.ts";
import type { Occasion } from "../providers/protocol.ts";
import { PROTOCOLS } from "../providers/protocols.ts";
import { deriveContinuation } from "../recording/continuation/derive.ts";
import { GIT_AT_START_MS } from "../recording/head.ts";
import { currentTranscript } from "../recording/transcript.ts";
import {
  type ListKind,
  recentOnThread,
  resumedEpisodes,
  type Store,
  type Workspace,
} from "../store/mod.ts";
import { isProvider } from "../timeouts.ts";

const MAX_NOTES = 20;

/** How HEAD has moved since an episode last saw it. */
export type Movement =
  | { kind: "same" | "unknown"; head: string | null }
  | { kind: "advanced" | "diverged"; head: string | null; gained?: number; lost?: number };

export interface BriefingContent {
  /**
   * A `handover` tells of another session's work, `own` of this session's own, and `changes` only
   * of what happened while it was away.
   */
  kind: "handover" | "own" | "changes";
  root: string;
  /** The episode that the briefing is mainly about. */
  subject?: EpisodeWithContinuation;
  /** The episode in which the subject's work was first asked for. */
  origin?: Episode;
  /** The origin and the episodes that the subject resumed, oldest first. */
  earlier: Episode[];
  movement?: Movement;
  notes: RecordOf<"note">[];
  /** The other sessions that are running in this worktree. */
  live: Episode[];
}

export interface StartingSession {
  occasion: Occasion;
  /** The session's own episode. A preview has none. */
  episode?: Episode;
  head: Head | undefined;
  budget: Budget;
}

/** `others` are the other episodes that were unsettled, as recovery has left them. */
export async function selectContent(
  workspace: Workspace,
  session: StartingSession,
  others: Episode[],
): Promise<BriefingContent> {
  const { store, project } = workspace;
  const { episode, occasion, budget } = session;
  const thread: Thread = { branch: session.head?.branch, worktree: project.root };
  const isOwn = occasion === "compact" && episode !== undefined;
  const awayFrom = occasion === "resume" ? lastTimeHere(store, episode) : undefined;

  const summarise = { name: "summarise", share: 0.5, limitMs: 2000 };
  let subject = await budget.run(summarise, (deadline) => {
    if (isOwn) return withContinuation(workspace, episode, deadline).episode;
    return lastWork(workspace, thread, others, deadline);
  });
  if (awayFrom && subject && !isNewsTo(awayFrom, subject)) subject = undefined;

  const reference = isOwn ? undefined : subject ?? awayFrom;
  const notesSince = awayFrom
    ? awayFrom.lastSeenAt
    : isOwn
    ? episode.opened.at
    : notesExpireBefore(subject);
  const origin = store.read(subject?.continuation.continues, { skipConversation: true });
  return {
    kind: isOwn ? "own" : awayFrom && !subject ? "changes" : "handover",
    root: project.root,
    subject,
    origin,
    earlier: episodesBefore(store, subject, origin),
    movement: reference && await movementSince(reference, workspace, session),
    notes: notesOn(store, thread, notesSince),
    live: others.filter(({ ended, worktree, id }) =>
      !ended && worktree === project.root && id !== subject?.id
    ),
  };
}

function episodesBefore(store: Store, subject?: Episode, origin?: Episode): Episode[] {
  const resumed = (subject ? resumedEpisodes(store, subject) : [])
    .filter(({ id }) => id !== origin?.id).reverse();
  return origin ? [origin, ...resumed] : resumed;
}

/** Finds the episode in which a resumed session last ran. It knows all that came before. */
function lastTimeHere(store: Store, episode: Episode | undefined): Episode | undefined {
  return episode?.starts.length ? episode : store.read(episode?.opened.previous);
}

function isNewsTo(own: Episode, subject: EpisodeWithContinuation): boolean {
  return subject.opened.session !== own.opened.session && subject.continuation.weight === "work" &&
    subject.continuation.lastActiveAt > (own.continuation?.lastActiveAt ?? own.lastSeenAt);
}

/** Gives the time before which notes have expired: they last until later real work is done. */
function notesExpireBefore(subject: EpisodeWithContinuation | undefined): string {
  return subject?.continuation.weight === "work" ? subject.opened.at : "";
}

/** Finds the thread's latest episode with real work or, if it has none, its latest minor one. */
function lastWork(
  workspace: Workspace,
  thread: Thread,
  others: Episode[],
  deadline: Deadline,
): EpisodeWithContinuation | undefined {
  const belongs = (episode: Episode) =>
    threadKey(episode) === threadKey(thread) && !goesOnElsewhere(episode, thread);
  const unlisted = others.filter(belongs).flatMap((episode) =>
    (episode.ended ? episode : probablyOver(workspace, episode, deadline)) ?? []
  );
  for (const weight of ["work", "minor"] as const) {
    const [newest] = [...unlisted, ...firstListed(workspace.store, thread, weight, belongs)]
      .filter((episode): episode is EpisodeWithContinuation =>
        episode.continuation?.weight === weight
      )
      .sort((a, b) =>
        Date.parse(b.continuation.lastActiveAt) - Date.parse(a.continuation.lastActiveAt)
      );
    if (newest) return newest;
  }
}

function firstListed(
  store: Store,
  thread: Thread,
  kind: ListKind,
  belongs: (episode: Episode) => boolean,
): Episode[] {
  for (const { id } of recentOnThread(store, thread, kind)) {
    const episode = store.read(id, { skipConversation: true });
    if (episode?.continuation?.weight === kind && belongs(episode)) return [episode];
  }
  return [];
}

/** Whether the episode's own worktree still has this branch. If so, only that one gets its work. */
function goesOnElsewhere({ worktree }: Episode, thread: Thread): boolean {
  if (worktree === undefined || worktree === thread.worktree) return false;
  const other = findRepository(worktree);
  const isLinked = other?.root === worktree &&
    other.commonDir === findRepository(thread.worktree ?? worktree)?.commonDir;
  return isLinked && readBranch(other) === thread.branch;
}

/** If a client reports its end late, a session that is between turns may well have been quit. */
function probablyOver(
  workspace: Workspace,
  episode: Episode,
  deadline: Deadline,
): Episode | undefined {
  const { provider } = episode.opened;
  if (!isProvider(provider) || !PROTOCOLS[provider].endsLate) return undefined;
  const { episode: summarised, busy } = withContinuation(workspace, episode, deadline);
  return busy ? undefined : summarised;
}

/** Derives an open episode's continuation in memory, and tells whether a turn is under way. */
function withContinuation(workspace: Workspace, episode: Episode, deadline: Deadline) {
  const transcript = currentTranscript(workspace.store, episode, deadline);
  const copy = { ...episode };
  for (const record of deriveContinuation(workspace, episode, transcript)) {
    applyRecord(copy, record);
  }
  return { episode: copy as EpisodeWithContinuation, busy: transcript.busy };
}

function notesOn(store: Store, thread: Thread, since: string): RecordOf<"note">[] {
  const notes: RecordOf<"note">[] = [];
  for (const { at, id } of recentOnThread(store, thread, "notes")) {
    if (at < since || notes.length >= MAX_NOTES) break;
    notes.push(...store.read(id, { skipConversation: true })?.notes ?? []);
  }
  return notes
    .filter((note) => note.at >= since && threadKey(note) === threadKey(thread))
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

async function movementSince(
  { head: then }: Episode,
  { project: { repository }, env }: Workspace,
  { head: current, budget }: StartingSession,
): Promise<Movement | undefined> {
  if (!repository || then === undefined) return undefined;
  if (current === undefined) return { kind: "unknown", head: null };
  const head = current.commit;
  if (head === then) return { kind: "same", head };
  if (head === null) return { kind: "diverged", head };
  const step = { name: "movement", limitMs: GIT_AT_START_MS };
  return await budget.run(step, async (deadline): Promise<Movement> => {
    const counts = await distance({ repository, env, deadline }, then, head);
    return { kind: counts?.lost === 0 ? "advanced" : "diverged", head, ...counts };
  }) ?? { kind: "unknown", head };
}
