// Sorts episodes into threads. A renamed branch stays one thread, and a name that was used twice
// makes two.

import { basename } from "node:path";
import { knownThreadOf } from "../../briefing/thread/kinship.ts";
import type { Lineage } from "../../briefing/thread/lineage.ts";
import { isEpisodeOn } from "../../briefing/thread/members.ts";
import type { Episode } from "../../episode/episode.ts";
import type { WorkPlace } from "../../episode/thread.ts";
import { nameToday } from "../../git/branch_history.ts";
import type { Workspace } from "../../store/mod.ts";
import { remembered } from "../../support/iterables.ts";

export interface Thread {
  /** Tells it from the others, and stays the same from one run to the next. */
  key: string;
  /** The name that its branch has today, or had last. */
  branch: string | null;
  /** The name of its working tree's folder, which is all that names a thread with no branch. */
  folder: string;
  /** Its branch is gone, and a later one has the name. */
  isSuperseded: boolean;
  lineage: Lineage;
}

export function threadAt(workspace: Workspace, place: WorkPlace): Thread {
  return {
    key: keyOf(place),
    branch: place.branch ?? null,
    folder: basename(place.worktree ?? ""),
    isSuperseded: false,
    lineage: knownThreadOf(workspace, place),
  };
}

/** Makes a function that gives an episode's thread. It must be asked about the newest first. */
export function threadFinder(workspace: Workspace): (episode: Episode) => Thread {
  const { repository } = workspace.project;
  const names = new Map<string, string>();
  const threads = new Map<string, Thread>();
  return (episode) => {
    const { branchId = "", worktree, checkout, lastSeenAt, opened } = episode;
    const recorded = episode.branch;
    if (!recorded) {
      const place = { worktree, checkout };
      return remembered(threads, keyOf(place), () => threadAt(workspace, place));
    }
    const branch = repository && !opened.pulled
      ? remembered(
        names,
        `${recorded}~${branchId}`,
        () => nameToday(repository, recorded, Date.parse(lastSeenAt)),
      )
      : recorded;
    const today = remembered(threads, branch, () => threadAt(workspace, { branch }));
    const renamed = { ...episode, branch };
    if ([episode, renamed].some((each) => isEpisodeOn(today.lineage[0], each))) return today;
    // No branch's name can hold a tilde.
    const key = `${branch}~${branchId.slice(0, 8)}`;
    return remembered(threads, key, () => ({
      ...threadAt(workspace, { branch, branchId: branchId || undefined }),
      key,
      isSuperseded: true,
    }));
  };
}

/** No branch's name can hold a colon. */
function keyOf({ branch, checkout, worktree = "" }: WorkPlace): string {
  return branch ?? `:${checkout ?? worktree}`;
}
