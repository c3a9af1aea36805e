// Chooses what a starting session is told. render.ts puts it into words.

import type { Budget } from "../budget/budget.ts";
import type { Deadline } from "../budget/deadline.ts";
import type { Episode, EpisodeWithContinuation } from "../episode/episode.ts";
import { orderOf, orderOfNote, steadyTime } from "../episode/order.ts";
import type { Recall } from "../episode/records.ts";
import { isSameWorktree, type WorkPlace } from "../episode/thread.ts";
import type { Head } from "../git/repository.ts";
import type { Occasion } from "../providers/protocol.ts";
import { PROTOCOLS } from "../providers/runtime.ts";
import { workSoFar } from "../recording/catch_up.ts";
import { placeOf } from "../recording/context.ts";
import { GIT_AT_START_MS } from "../recording/head.ts";
import { resumedEpisodes, type Rule, type Store, type Workspace } from "../store/mod.ts";
import { DAY_MS } from "../support/time.ts";
import { isProvider } from "../timeouts.ts";
import { threadOf } from "./thread/kinship.ts";
import type { Lineage } from "./thread/lineage.ts";
import { isEpisodeOn, type Member, membersOf, recallOf } from "./thread/members.ts";
import { type Merge, mergesInto } from "./thread/merges.ts";
import { type Movement, movementSince, touchedSince } from "./thread/movement.ts";
import { notesOn, type ThreadNote } from "./thread/notes.ts";
import { recallFor } from "./thread/recall.ts";
import { tasksOf, type ThreadTask } from "./thread/tasks.ts";

/** After more mere questions than this, the work before them no longer leads. */
const MAX_ASIDES = 3;
/** Each open episode that is summarised costs the reading of its turns. */
const MAX_OPEN_SUMMARISED = 5;
/** A repository's first branch sees one piece of work after another, so its beginning gets old. */
const BEGINNING_LASTS_MS = 14 * DAY_MS;

export interface BriefingContent {
  /**
   * A `handover` tells of another session's work, `own` of this session's own, and `changes` only
   * of what happened while it was away.
   */
  kind: "handover" | "own" | "changes";
  place: WorkPlace;
  /** The episode that the briefing is mainly about. */
  subject?: Member;
  /** The thread's episodes before the subject, and the asides after it. Both are oldest first. */
  earlier: Member[];
  later: Member[];
  /** The earlier episode that best says what the work is for. */
  beginning?: Member;
  tasks: ThreadTask[];
  movement?: Movement;
  merges: Merge[];
  /** Of the files that the subject left uncommitted, those touched since. Absent if unknown. */
  touched?: string[];
  notes: ThreadNote[];
  /** The other sessions that are running in this worktree. */
  live: Episode[];
  /** What the next start needs to know of the older episodes. */
  recall?: Recall;
}

export interface StartingSession {
  occasion: Occasion;
  /** The session's own episode. A preview has none. */
  episode?: Episode;
  head: Head | undefined;
  budget: Budget;
  /** A preview may be of another place than this worktree, and end with a given episode. */
  place?: WorkPlace;
  upTo?: Episode;
  /** Those that the person has repeated. */
  rules?: Rule[];
}

/** `others` are the other episodes that were unsettled, as recovery has left them. */
export async function selectContent(
  workspace: Workspace,
  session: StartingSession,
  others: Episode[],
): Promise<BriefingContent> {
  const { store, project, clock } = workspace;
  const { episode, occasion, budget, head, upTo } = session;
  const place = session.place ?? placeOf(project, head?.branch);
  const lineage = await threadOf(workspace, place, budget);
  const isOwn = occasion === "compact" && episode !== undefined;
  const awayFrom = occasion === "resume" ? lastTimeHere(store, episode) : undefined;

  const members = await budget.run({ name: "summarise", share: 0.5, limitMs: 2000 }, (deadline) => {
    if (isOwn) return ownWork(workspace, episode, deadline);
    const unlisted = unlistedWork(workspace, lineage, others, deadline);
    if (!upTo) return membersOf(workspace, { place, lineage, unlisted });
    const last = workSoFar(workspace, upTo, deadline);
    const before = membersOf(workspace, { place, lineage, unlisted, latestOrder: orderOf(last) });
    return [
      { ...last, isInherited: false } as Member,
      ...before.filter(({ id }) => id !== last.id),
    ];
  }) ?? [];
  const told = awayFrom ? members.filter((member) => isNewsTo(awayFrom, member)) : members;
  const lead = isOwn || upTo ? 0 : leadIndex(told);
  const subject = told[lead];
  const earlier = told.slice(lead + 1).reverse();

  const reference = isOwn || (session.place && !head) ? undefined : subject ?? awayFrom;
  const [movement, merges] = await Promise.all([
    movementSince(workspace, reference, { head: head?.commit, lineage, budget }),
    isOwn ? [] : mergesSince(workspace, lineage, awayFrom ?? members[0], session),
  ]);
  const tasks = tasksOf(members, clock).map((task) =>
    wasHandedTo(merges, task) ? { ...task, isOpen: false } : task
  );
  const beginning = beginningOf(lineage, subject, earlier);
  const awaySince = awayFrom ? steadyTime(awayFrom, awayFrom.lastSeenAt) : -Infinity;
  return {
    kind: isOwn ? "own" : awayFrom && !subject ? "changes" : "handover",
    place,
    subject,
    earlier,
    later: told.slice(0, lead).reverse(),
    beginning,
    tasks: tasks.filter((task) => told.some(({ id }) => id === task.episode)),
    movement,
    merges,
    touched: subject && isSameWorktree(subject, place) && !session.place
      ? touchedSince(project.root, subject)
      : undefined,
    notes: notesOn(store, lineage, "recent", session.rules).filter((note) =>
      orderOfNote(note) > awaySince
    ),
    live: others.filter((other) =>
      !other.ended && isSameWorktree(other, place) && !told.some(({ id }) => id === other.id)
    ),
    recall: isOwn || members.length === 0 ? undefined : recallFor(
      members,
      // Tasks from a history that has been thrown away do not come back.
      tasks.map((task) => movement?.kind === "diverged" ? { ...task, isOpen: false } : task),
      beginningOf(lineage, members[0], members.slice(1).reverse()),
    ),
  };
}

/** The latest episode leads, unless it was only a question or a review beside the real work. */
function leadIndex(members: Member[]): number {
  const index = members.slice(0, MAX_ASIDES + 1).findIndex(({ continuation }) =>
    !continuation.isAside
  );
  const { fileCount = 0, commitCount = 0, tasks = [], planApproved } =
    members[index]?.continuation ?? {};
  return fileCount + commitCount + tasks.length > 0 || planApproved !== undefined ? index : 0;
}

/** Picks the episode that the subject carries on or else the oldest, by choice of this branch's own. */
function beginningOf(lineage: Lineage, subject: Member | undefined, earlier: Member[]) {
  const activeMs = (member?: Member) => Date.parse(member?.continuation.lastActiveAt ?? "");
  return earlier.find(({ id }) => id === subject?.continuation.continues) ??
    earlier.find((member) =>
      !member.isInherited && !member.continuation.isAside &&
      (lineage[0].history?.startPoint || activeMs(subject) - activeMs(member) < BEGINNING_LASTS_MS)
    ) ?? earlier.findLast(({ isInherited }) => isInherited && !subject?.isInherited);
}

async function mergesSince(
  workspace: Workspace,
  lineage: Lineage,
  latest: (Episode & { isInherited?: boolean }) | undefined,
  { head: current, budget }: StartingSession,
): Promise<Merge[]> {
  const since = latest && !latest.isInherited ? latest.head : lineage[0].history?.entries[0]?.to;
  const head = current?.commit;
  if (!since || !head || since === head) return [];
  return await budget.run(
    { name: "merges", limitMs: GIT_AT_START_MS },
    (deadline) => mergesInto(workspace, lineage, { since, head }, deadline),
  ) ?? [];
}

/** A task that was planned here, and handed to a branch that has shipped, has probably been done. */
function wasHandedTo(merges: Merge[], task: ThreadTask): boolean {
  return merges.some(({ episode }) => recallOf(episode)?.episodes.includes(task.episode));
}

/** Gives a session's own work so far, and then the episodes that led up to it. */
function ownWork(workspace: Workspace, episode: Episode, deadline: Deadline): Member[] {
  const { store } = workspace;
  const own = workSoFar(workspace, episode, deadline);
  const resumed = resumedEpisodes(store, episode);
  const { continues } = own.continuation;
  const origin = resumed.some(({ id }) => id === continues)
    ? undefined
    : store.read(continues, { conversation: "none" });
  const before = [...resumed, origin].filter((each): each is EpisodeWithContinuation =>
    (each?.continuation?.weight ?? "none") !== "none"
  );
  return [own, ...before].map((each) => ({ ...each, isInherited: false }));
}

/** Finds the episode in which a resumed session last ran. It knows all that came before. */
function lastTimeHere(store: Store, episode: Episode | undefined): Episode | undefined {
  return episode?.starts.length
    ? episode
    : store.read(episode?.opened.previous, { conversation: "prompts" });
}

function isNewsTo(own: Episode, other: Member): boolean {
  return other.opened.session !== own.opened.session && other.continuation.weight === "work" &&
    orderOf(other) > orderOf(own);
}

/**
 * Picks the unsettled episodes that are work to hand on. An open one is if this branch was made from
 * its own meanwhile, or if its client reports ends late and it is between turns.
 */
function unlistedWork(
  workspace: Workspace,
  lineage: Lineage,
  others: Episode[],
  deadline: Deadline,
) {
  let transcriptsLeft = MAX_OPEN_SUMMARISED;
  return others.flatMap((episode) => {
    if (episode.ended) return [episode];
    const { provider } = episode.opened;
    const depth = lineage.findIndex((stretch) => isEpisodeOn(stretch, episode));
    const mayBeQuit = depth === 0 && isProvider(provider) && PROTOCOLS[provider].endsLate;
    if ((depth <= 0 && !mayBeQuit) || transcriptsLeft-- <= 0) return [];
    const work = workSoFar(workspace, episode, deadline);
    const { lastOutcome, transcript } = work.continuation;
    const isBusy = work.cursor?.progress.busy ||
      (lastOutcome === "unknown" && transcript.status === "read");
    return mayBeQuit && isBusy ? [] : [work];
  });
}
