import { shortHash } from "../support/hash.ts";
import type { SessionContext } from "./records.ts";

/** Where work is done: on a branch or, with no branch, in a working tree. Threads are made of these. */
export type WorkPlace = Pick<SessionContext, "branch" | "branchId" | "worktree" | "checkout">;

/** Gives the keys under which the index lists a place. A path is all that release 0.1.0 knew. */
export function placeKeys({ branch, worktree = "", checkout }: WorkPlace): string[] {
  if (branch) return [shortHash("branch", branch)];
  return [shortHash("worktree", worktree), ...checkout ? [shortHash("checkout", checkout)] : []];
}

/** Whether two places have one name. A deleted branch and a later one may share it. */
export function haveSameName(place: WorkPlace, other: WorkPlace): boolean {
  return place.branch || other.branch
    ? place.branch === other.branch
    : isSameWorktree(place, other);
}

export function isSameWorktree(place: WorkPlace, other: WorkPlace): boolean {
  return place.checkout && other.checkout
    ? place.checkout === other.checkout
    : place.worktree === other.worktree;
}
