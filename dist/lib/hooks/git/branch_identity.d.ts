import { type ReflogEntry } from "./reflog.js";
import { type Repository } from "./repository.js";
export interface Creation extends ReflogEntry {
    id: string;
}
export declare function branchLogPath({ commonDir }: Repository, branch: string): string;
/** Reads how a branch was made. It is `undefined` if git keeps no log, or has expired that entry. */
export declare function creationOf(repository: Repository, branch: string): Creation | undefined;
/** Whether two ids are of one branch. The part after the dot is lost when git rewrites the log. */
export declare function isSameBranch(id: string, other: string): boolean;
