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
/** Lists the git directory of each working tree, the main checkout's first. */
export declare function gitDirs({ commonDir }: Repository): string[];
/** Gives git's own name for a working tree, which stays when its folder is moved. */
export declare function checkoutName({ gitDir, commonDir }: Repository): string;
/** Reads the branch. It is `undefined` where only git can tell, as with the reftable format. */
export declare function readBranch({ gitDir }: Repository): string | null | undefined;
/** Reads the branch and commit. They are `undefined` where only git can tell. */
export declare function readHead(repository: Repository): Head | undefined;
export declare function branchTip({ commonDir }: Repository, branch: string): string | undefined;
