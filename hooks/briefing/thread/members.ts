// Finds the episodes of a thread that a briefing draws on: the latest few, and the older ones that
// the latest start recalled. So a start reads about as much on a long thread as on a short one.

import { teammateOf } from "../../episode/author.ts";
import type { Episode, EpisodeWithContinuation } from "../../episode/episode.ts";
import { orderOf, steadyTime } from "../../episode/order.ts";
import { isSameWorktree, type WorkPlace } from "../../episode/thread.ts";
import { findRepository, readBranch } from "../../git/repository.ts";
import { type ListKind, recentAt, type Workspace } from "../../store/mod.ts";
import { isOn, type Lineage, listedPlaces, type Stretch } from "./lineage.ts";

const LATEST = 5;
/** A branch's own episodes crowd these out. */
const LATEST_INHERITED = 3;
const RECALLED = 5;
/** A list may name episodes that belong to another branch of the same name. */
const MAX_MISSES = 30;
/** An episode that was active after a branch was made may still have begun before it. */
const MAX_OVERLAPPING = 3;

export interface Member extends EpisodeWithContinuation {
  /** It is from before the branch was made. */
  isInherited: boolean;
  /** How many of its commits have been reverted, if that was looked into. */
  revertedCount?: number;
}

export interface ThreadQuery {
  place: WorkPlace;
  lineage: Lineage;
  /** Episodes that the index does not list yet. */
  unlisted: Episode[];
  /** Episodes that come later than this in the order are left out. */
  latestOrder?: number;
}

export function isEpisodeOn(stretch: Stretch, episode: Episode): boolean {
  return isOn(stretch, { ...episode, at: episode.opened.at, pulled: episode.opened.pulled });
}

/** Gives the thread's episodes of real work, the latest first or, if it has none, one minor one. */
export function membersOf(workspace: Workspace, query: ThreadQuery): Member[] {
  const members: Member[] = [];
  for (const stretch of query.lineage) {
    const inherited = members.filter(({ isInherited }) => isInherited).length;
    const most = stretch === query.lineage[0] ? LATEST : LATEST_INHERITED - inherited;
    members.push(
      ...latestOn(workspace, query, stretch, "work", Math.min(most, LATEST - members.length)),
    );
  }
  if (members.length === 0) return latestOn(workspace, query, query.lineage[0], "minor", 1);
  return [...members, ...recalledBy(workspace, query.lineage, members)]
    .sort((a, b) => Number(a.isInherited) - Number(b.isInherited) || orderOf(b) - orderOf(a));
}

function latestOn(
  { store }: Workspace,
  { place, lineage, unlisted, latestOrder = Infinity }: ThreadQuery,
  stretch: Stretch,
  kind: ListKind,
  most: number,
): Member[] {
  if (most <= 0) return [];
  const isInherited = stretch !== lineage[0];
  const counts = (episode: Episode | undefined): episode is EpisodeWithContinuation =>
    episode?.continuation?.weight === kind && orderOf(episode) <= latestOrder &&
    isEpisodeOn(stretch, episode) && (isInherited || !goesOnElsewhere(episode, place));

  const listings = recentAt(
    store,
    listedPlaces(stretch),
    kind,
    latestOrder < Infinity ? "all" : "recent",
  )
    .filter(({ id, order }) => order <= latestOrder && !unlisted.some((other) => other.id === id));
  const later = isInherited
    ? listings.filter(({ at }) => Date.parse(at) > stretch.untilMs).slice(0, -MAX_OVERLAPPING)
    : [];
  const tooLate = new Set(later);
  const found: EpisodeWithContinuation[] = [];
  let misses = 0;
  for (const { id } of listings.filter((listing) => !tooLate.has(listing))) {
    if (found.length >= most || misses >= MAX_MISSES) break;
    const episode = store.read(id, { conversation: "none" });
    if (counts(episode)) found.push(episode);
    else if (episode) misses++;
  }
  return [...unlisted.filter(counts), ...found].sort((a, b) => orderOf(b) - orderOf(a))
    .slice(0, most).map((episode) => ({ ...episode, isInherited }));
}

function recalledBy({ store }: Workspace, lineage: Lineage, members: Member[]): Member[] {
  // A session may have begun on another branch, and recalled that one's thread.
  const recaller = members.find((member) =>
    recallOf(member) && lineage.some((stretch) => isOn(stretch, member.opened))
  );
  if (!recaller) return [];
  const recalled: Member[] = [];
  for (const id of recallOf(recaller)?.episodes ?? []) {
    if (recalled.length >= RECALLED || members.some((member) => member.id === id)) continue;
    const episode = store.read(id, { conversation: "none" });
    // The id of a forgotten episode may have gone to a later one.
    const isSame = episode &&
      steadyTime(episode, episode.opened.at) <= steadyTime(recaller, recaller.opened.at);
    if (!isSame || !episode.continuation) continue;
    // A teammate's word brings none of the person's other work into this thread.
    if (
      teammateOf(recaller.opened) && !teammateOf(episode.opened) &&
      !lineage.some((stretch) => isEpisodeOn(stretch, episode))
    ) continue;
    const isInherited = !isEpisodeOn(lineage[0], episode);
    recalled.push({ ...episode, continuation: episode.continuation, isInherited });
  }
  return recalled;
}

export function recallOf({ starts }: Episode) {
  return starts.find(({ recall }) => recall)?.recall;
}

/** Whether the episode's own worktree still has this branch. If so, only that one gets its work. */
function goesOnElsewhere(episode: Episode, place: WorkPlace): boolean {
  const { worktree } = episode;
  if (!worktree || !place.worktree || isSameWorktree(episode, place)) return false;
  const other = findRepository(worktree);
  const isLinked = other?.root === worktree &&
    other.commonDir === findRepository(place.worktree)?.commonDir;
  return isLinked && readBranch(other) === place.branch;
}
