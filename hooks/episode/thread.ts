import { shortHash } from "../support/hash.ts";
import type { SessionContext } from "./records.ts";

/** The episodes of one piece of work: those of a branch or, with no branch, of a working tree. */
export type Thread = Pick<SessionContext, "branch" | "worktree">;

export function threadKey({ branch, worktree = "" }: Thread): string {
  return branch ? shortHash("branch", branch) : shortHash("worktree", worktree);
}
