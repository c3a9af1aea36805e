import type { SessionContext } from "./records.js";
/** Where work is done: on a branch or, with no branch, in a working tree. Threads are made of these. */
export type WorkPlace = Pick<SessionContext, "branch" | "branchId" | "worktree" | "checkout">;
/** Gives the keys under which the index lists a place. A path is all that release 0.1.0 knew. */
export declare function placeKeys({ branch, worktree, checkout }: WorkPlace): string[];
/** Whether two places have one name. A deleted branch and a later one may share it. */
export declare function haveSameName(place: WorkPlace, other: WorkPlace): boolean;
export declare function isSameWorktree(place: WorkPlace, other: WorkPlace): boolean;
