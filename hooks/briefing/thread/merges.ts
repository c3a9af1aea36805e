// Finds the recorded work of other branches that has been merged or squashed into this one.

import type { Deadline } from "../../budget/deadline.ts";
import type { Episode } from "../../episode/episode.ts";
import { arrivalsBetween, wasSquashed } from "../../git/arrivals.ts";
import { nameToday } from "../../git/branch_history.ts";
import { branchLogPath, creationOf, isSameBranch } from "../../git/branch_identity.ts";
import { checkoutsIn, recentEntries } from "../../git/reflog.ts";
import { isCommit, type Repository } from "../../git/repository.ts";
import { latestOfEachPlace, type Workspace } from "../../store/mod.ts";
import { type Lineage, listedPlaces } from "./lineage.ts";

const MAX_BRANCHES = 5;

export interface Merge {
  branch: string;
  /** The last episode on that branch. */
  episode: Episode;
}

/** Looks at what came in after the commit `since`. It runs git only if there is a branch to look for. */
export async function mergesInto(
  { store, project: { repository }, env }: Workspace,
  lineage: Lineage,
  { since, head }: { since: string; head: string },
  deadline: Deadline,
): Promise<Merge[]> {
  if (!repository) return [];
  const places = lineage.flatMap(listedPlaces);
  const candidates = latestOfEachPlace(store, places).slice(0, MAX_BRANCHES).flatMap(({ id }) => {
    const episode = store.read(id, { conversation: "none" });
    if (!episode?.branch) return [];
    const branch = nameToday(repository, episode.branch, Date.parse(episode.lastSeenAt));
    const tip = tipOf(repository, branch, episode);
    return isCommit(tip) && tip !== since ? [{ branch, episode, tip }] : [];
  });
  if (candidates.length === 0) return [];

  const git = { repository, env, deadline };
  const arrivals = await arrivalsBetween(git, since, head);
  const messages = lineage[0].history?.entries.map(({ message }) => message) ?? [];
  const verdicts = await Promise.all(candidates.map(({ branch, episode, tip }) => {
    if (arrivals.mergedTips.has(tip)) return true;
    if (!arrivals.commits.has(tip)) return wasSquashed(git, arrivals, head, tip);
    // A branch that never had a commit of its own stands on this one's too.
    return messages.includes(`merge ${branch}: Fast-forward`) ||
      episode.continuation?.commits.some(({ hash }) => arrivals.commits.has(hash));
  }));
  return candidates.filter((_, index) => verdicts[index]);
}

/** Finds a branch's last commit, which the person may have made after the session. */
export function tipOf(repository: Repository, branch: string, { branchId, head, opened }: Episode) {
  const creation = creationOf(repository, branch);
  const isThere = !creation || !branchId || isSameBranch(creation.id, branchId);
  const current = isThere
    ? recentEntries(repository, branchLogPath(repository, branch)).at(-1)?.to
    : undefined;
  const lastLeft = () =>
    checkoutsIn(repository).findLast(({ left, atMs }) =>
      left === branch && atMs + 1000 > Date.parse(opened.at) && atMs < (creation?.atMs ?? Infinity)
    )?.from;
  return current ?? lastLeft() ?? head;
}
