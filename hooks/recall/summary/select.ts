// Chooses the episodes and notes that a summary covers.

import { listedPlaces, type Stretch } from "../../briefing/thread/lineage.ts";
import { isEpisodeOn, type Member } from "../../briefing/thread/members.ts";
import { notesOn, type ThreadNote } from "../../briefing/thread/notes.ts";
import { orderOf } from "../../episode/order.ts";
import type { WorkPlace } from "../../episode/thread.ts";
import {
  episodesOf,
  noteListings,
  recentAt,
  unsettledIds,
  workSince,
  type Workspace,
} from "../../store/mod.ts";
import { remembered, take } from "../../support/iterables.ts";
import { type Thread, threadAt, threadFinder } from "../overview/threads.ts";
import { workSoFar } from "../../recording/catch_up.ts";
import { episodesBeforeBranch } from "./before_branch.ts";

const MAX_EPISODES = 40;

export interface ThreadWork {
  thread: Thread;
  /** Oldest first. */
  members: Member[];
  /** It has earlier episodes, for which there is no room. */
  isCut: boolean;
  notes: ThreadNote[];
}

/** Gives the work of the thread at `place` that was active at `sinceMs` or later. */
export function workAt(workspace: Workspace, place: WorkPlace, sinceMs: number): ThreadWork {
  const thread = threadAt(workspace, place);
  const [stretch] = thread.lineage;
  const listed = recentAt(workspace.store, listedPlaces(stretch), "work", "all")
    .filter(({ at }) => Date.parse(at) >= sinceMs).map(({ id }) => id);
  const own = take(workAmong(workspace, listed, sinceMs, stretch), MAX_EPISODES + 1);
  const work = workOf(workspace, thread, own, sinceMs);
  const before = work.isCut
    ? []
    : episodesBeforeBranch(workspace, place, thread.lineage, work.members);
  return { ...work, members: [...before.filter(wasActive(sinceMs)), ...work.members] };
}

/** Gives the work of every thread that was active at `sinceMs` or later, the latest thread first. */
export function workOfPeriod(workspace: Workspace, sinceMs: number): ThreadWork[] {
  const { store } = workspace;
  const begunSince = Array.from(episodesOf(store, { sinceMs }), ({ id }) => id);
  const activeSince = workSince(store, sinceMs).map(({ id }) => id);
  const episodes = [...workAmong(workspace, [...begunSince, ...activeSince], sinceMs)]
    .sort((a, b) => orderOf(b) - orderOf(a));
  const threadOf = threadFinder(workspace);
  const byThread = new Map<Thread, Member[]>();
  for (const episode of episodes) remembered(byThread, threadOf(episode), () => []).push(episode);
  for (const { id } of noteListings(store).filter(({ at }) => Date.parse(at) >= sinceMs)) {
    const holder = store.read(id);
    if (holder) remembered(byThread, threadOf(holder), () => []);
  }
  return Array.from(byThread, ([thread, own]) => workOf(workspace, thread, own, sinceMs));
}

/** `own` are the latest first. */
function workOf({ store }: Workspace, thread: Thread, own: Member[], sinceMs: number): ThreadWork {
  return {
    thread,
    members: own.slice(0, MAX_EPISODES).sort((a, b) => orderOf(a) - orderOf(b)),
    isCut: own.length > MAX_EPISODES,
    // A pinned note is about the project, and not about this work.
    notes: thread.isSuperseded ? [] : notesOn(store, [thread.lineage[0]], "all")
      .filter(({ pinned, at }) => !pinned && Date.parse(at) >= sinceMs),
  };
}

/** Yields the real work since `sinceMs` among the listed episodes and those that no list has yet. */
function* workAmong(workspace: Workspace, listed: string[], sinceMs: number, on?: Stretch) {
  for (const id of new Set([...unsettledIds(workspace.store), ...listed])) {
    const episode = workspace.store.read(id);
    if (!episode || (on && !isEpisodeOn(on, episode))) continue;
    const member: Member = { ...workSoFar(workspace, episode), isInherited: false };
    if (member.continuation.weight === "work" && wasActive(sinceMs)(member)) yield member;
  }
}

function wasActive(sinceMs: number): (member: Member) => boolean {
  return ({ continuation }) => Date.parse(continuation.lastActiveAt) >= sinceMs;
}
