// Keeps each turn with its branch. A session that changes branch goes on in a new episode there, so
// that neither branch is briefed on the other's turns, or pushes them.

import type { Episode } from "../episode/episode.ts";
import type { SessionContext } from "../episode/records.ts";
import { historyOf, parentOf } from "../git/branch_history.ts";
import { isSameBranch } from "../git/branch_identity.ts";
import { branchTip, type Repository } from "../git/repository.ts";
import type { Workspace } from "../store/mod.ts";

/** Whether `place` is on the episode's branch, which may have been renamed. In doubt, it is. */
export function isOnBranch(
  repository: Repository | undefined,
  { branch, branchId, head }: SessionContext,
  place: SessionContext,
): boolean {
  if (!repository || branch === undefined || place.branch === undefined) return true;
  // Before its first commit, a branch is only a name.
  if (head === null) return true;
  if (!branch || !branchId || !place.branchId) return branch === place.branch;
  // A copy of a branch has its id too.
  return isSameBranch(branchId, place.branchId) &&
    (branch === place.branch || !branchTip(repository, branch));
}

/** Whether the session now stands on another branch than the one on which it has had turns. */
export function hasLeftBranch(
  { store, project }: Workspace,
  episode: Episode,
  place: SessionContext,
): boolean {
  if (isOnBranch(project.repository, episode, place)) return false;
  const { prompts = [], turnEnds = [] } = store.read(episode.id, { conversation: "prompts" }) ?? {};
  return prompts.length + turnEnds.length > 0;
}

/** Leaves git's state out of `context` if that would take the episode's turns to another branch. */
export function stayingOnBranch(
  workspace: Workspace,
  episode: Episode,
  context: SessionContext,
): SessionContext {
  return hasLeftBranch(workspace, episode, context) ? withoutGit(context) : context;
}

export function withoutGit({ cwd, transcript, headless, textOff }: SessionContext): SessionContext {
  return { cwd, transcript, headless, textOff };
}

/**
 * Whether all of an episode belongs on the branch to which its last turn changed. It does if that was
 * its only turn, or made the branch for work that was not yet committed.
 */
export function goesAlong({ project }: Workspace, episode: Episode, branch?: string | null) {
  const { prompts, turnEnds, opened } = episode;
  if (prompts.length <= 1 && turnEnds.length === 0) return true;
  const made = creationFrom(project.repository, episode, branch);
  return made !== undefined && made.to === opened.head;
}

/** Tells how `branch` was made, if it was made from the episode's branch after that began. */
export function creationFrom(
  repository: Repository | undefined,
  episode: Episode,
  branch: string | null | undefined,
) {
  const history = repository && branch ? historyOf(repository, branch) : undefined;
  const isChild = repository && history && parentOf(repository, history)?.branch === episode.branch;
  const { creation } = (isChild && history) || {};
  return creation && creation.atMs >= Date.parse(episode.opened.at) ? creation : undefined;
}
