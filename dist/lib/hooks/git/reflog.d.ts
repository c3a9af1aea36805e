import { type Repository } from "./repository.js";
export interface ReflogEntry {
    from: string;
    to: string;
    /** Git keeps whole seconds. */
    atMs: number;
    message: string;
}
export interface Checkout extends ReflogEntry {
    /** A branch's name or, for a detached HEAD, a commit. */
    left: string;
    entered: string;
}
export declare function headLogPath(gitDir: string): string;
export declare function entriesIn(text: string): ReflogEntry[];
/** Gives the last few hundred entries of a log, oldest first. */
export declare function recentEntries(repository: Repository, path: string): ReflogEntry[];
export declare function checkoutsIn(repository: Repository): Checkout[];
/** Tells when the current `branch` was first checked out after `sinceMs`, to within a second. */
export declare function checkedOutMs(repository: Repository, branch: string | null, sinceMs: number): number;
/** Lists, as `<a@b>`, everyone who has moved HEAD here. Commits by anyone else were pulled. */
export declare function localCommitters(repository: Repository): string[];
