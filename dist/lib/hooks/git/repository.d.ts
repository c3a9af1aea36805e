export interface Repository {
    /** The top of the working tree. */
    root: string;
    gitDir: string;
    /** The git directory that all worktrees of the repository share. */
    commonDir: string;
}
export interface Head {
    /** Null when detached. During a rebase, the branch that is being rebased. */
    branch: string | null;
    /** Null before the first commit. */
    commit: string | null;
}
export declare function isCommit(text: string | null | undefined): text is string;
/** Yields `directory` and each one above it, with links resolved, skipping any that are gone. */
export declare function ancestors(directory: string): Generator<string>;
export declare function findRepository(directory: string): Repository | undefined;
/** Gives the working tree that the others were added to or, if there is none, this one. */
export declare function mainCheckout({ root, commonDir }: Repository): string;
/** Lists the top of each of the repository's working trees. */
export declare function worktrees(repository: Repository): string[];
/** Reads the branch. It is `undefined` where only git can tell, as with the reftable format. */
export declare function readBranch({ gitDir }: Repository): string | null | undefined;
/** Reads the branch and commit. They are `undefined` where only git can tell. */
export declare function readHead(repository: Repository): Head | undefined;
/** Tells when the current `branch` was first checked out after `sinceMs`, to within a second. */
export declare function checkedOutMs(repository: Repository, branch: string | null, sinceMs: number): number;
/** Lists, as `<a@b>`, everyone who has moved HEAD here. Commits by anyone else were pulled. */
export declare function localCommitters(repository: Repository): string[];
