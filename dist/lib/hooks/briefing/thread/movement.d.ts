import type { Budget } from "../../budget/budget.js";
import type { Episode } from "../../episode/episode.js";
import { type BranchHistory } from "../../git/branch_history.js";
import type { Workspace } from "../../store/mod.js";
export type Movement = {
    kind: "same" | "unknown" | "rewritten";
    head: string | null;
} | {
    kind: "advanced" | "diverged";
    head: string | null;
    gained?: number;
    lost?: number;
};
/** `head` is today's commit, or `undefined` if git did not tell. */
export declare function movementSince({ project: { repository }, env }: Workspace, then: string | null | undefined, { head, history, budget }: {
    head?: string | null;
    history?: BranchHistory;
    budget: Budget;
}): Promise<Movement | undefined>;
/**
 * Lists the files that an episode left uncommitted in `root`, and that have been touched since. It is
 * `undefined` if that cannot be told. It looks at those few files only, and walks no tree.
 */
export declare function touchedSince(root: string, { checkpoints }: Episode): string[] | undefined;
