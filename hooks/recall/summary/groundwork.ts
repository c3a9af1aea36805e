// Finds the episodes from before a branch that its work sprang from. A briefing may offer any of the
// parent's work as background, but in a pull request that would pass for the branch's own.

import type { Lineage } from "../../briefing/thread/lineage.ts";
import { type Member, membersOf } from "../../briefing/thread/members.ts";
import type { WorkPlace } from "../../episode/thread.ts";
import { filesChangedOn } from "../../git/origins.ts";
import type { Workspace } from "../../store/mod.ts";

/** Gives them oldest first. `first` is the branch's own first episode. */
export function groundwork(
  workspace: Workspace,
  place: WorkPlace,
  [own, parent]: Lineage,
  first: Member | undefined,
): Member[] {
  const { project: { repository }, env } = workspace;
  const base = own.history?.creation?.to;
  if (!repository || !parent || !base || !place.branch) return [];
  // With no time left to it, the branch has no episodes that could crowd its parent's out.
  const lineage: Lineage = [{ ...own, untilMs: -Infinity }, parent];
  const uncommitted = membersOf(workspace, { place, lineage, unlisted: [] })
    .filter(({ continuation }) => continuation.commitCount === 0);
  if (uncommitted.length === 0) return [];

  const changed = filesChangedOn(repository, place.branch, base, env);
  return uncommitted.filter(({ id, head, continuation }) => {
    const { files, tasks, planApproved } = continuation;
    if (files.length > 0) return head === base && files.some((file) => changed.includes(file));
    const leftAPlan = tasks.length > 0 || planApproved !== undefined;
    return id === first?.continuation.continues || (head === base && leftAPlan);
  }).reverse();
}
