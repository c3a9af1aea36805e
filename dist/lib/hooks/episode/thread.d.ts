import type { SessionContext } from "./records.js";
/** The episodes of one piece of work: those of a branch or, with no branch, of a working tree. */
export type Thread = Pick<SessionContext, "branch" | "worktree">;
export declare function threadKey({ branch, worktree }: Thread): string;
