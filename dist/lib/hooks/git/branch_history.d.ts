import { type Creation } from "./branch_identity.js";
import { type ReflogEntry } from "./reflog.js";
import { type Repository } from "./repository.js";
export interface BranchHistory {
    /** Its name, and then those that it had before. */
    names: string[];
    creation?: Creation;
    /** What it was made from, as it was typed. A repository's first branch has none. */
    startPoint?: string;
    entries: ReflogEntry[];
}
/** The branch from which another was made, or null for the detached HEAD of the checkout `gitDir`. */
export interface Parent {
    branch: string | null;
    gitDir: string;
}
export declare function historyOf(repository: Repository, branch: string): BranchHistory;
/** Finds the parent, under the name that it had at the time. */
export declare function parentOf(repository: Repository, history: BranchHistory): Parent | undefined;
/** Follows a name that a branch had at some time to today's. Only HEAD's logs have such renames. */
export declare function nameToday(repository: Repository, name: string, sinceMs: number): string;
/** Whether a branch left `commit` behind only by amending or rebasing it. */
export declare function wasRewritten({ entries }: BranchHistory, commit: string): boolean;
