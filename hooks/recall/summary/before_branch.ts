// Finds the episodes from before a branch that its work sprang from. A briefing may offer any of the
// parent's work as background, but in a pull request that would pass for the branch's own.

import type { Lineage } from "../../briefing/thread/lineage.ts";
import { type Member, membersOf } from "../../briefing/thread/members.ts";
import { takesOver } from "../../briefing/thread/tasks.ts";
import type { WorkPlace } from "../../episode/thread.ts";
import { filesChangedOn } from "../../git/origins.ts";
import type { Workspace } from "../../store/mod.ts";

/** Gives them oldest first. `own` are the branch's own episodes. */
export function episodesBeforeBranch(
  workspace: Workspace,
  place: WorkPlace,
  [branch, parent]: Lineage,
  own: Member[],
): Member[] {
  const { project: { repository }, env } = workspace;
  const base = branch.history?.creation?.to;
  if (!repository || !parent || !base || !place.branch) return [];
  // This excludes the branch's own episodes, so that only the parent's are found.
  const lineage: Lineage = [{ ...branch, untilMs: -Infinity }, parent];
  const uncommitted = membersOf(workspace, { place, lineage, unlisted: [] })
    .filter(({ continuation }) => continuation.commitCount === 0);
  if (uncommitted.length === 0) return [];

  const changed = filesChangedOn(repository, place.branch, base, env);
  return uncommitted.filter(({ id, head, continuation: { files, tasks } }) =>
    files.length > 0
      ? head === base && files.some((file) => changed.includes(file))
      : own.some((later) =>
        later.continuation.continues === id || tasks.some((task) => takesOver(later, task))
      )
  ).reverse();
}
