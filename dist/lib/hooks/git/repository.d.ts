export interface Repository {
    /** The top of the working tree. */
    root: string;
    gitDir: string;
    /** The git directory that all worktrees of the repository share. */
    commonDir: string;
    /** What git said in place of files that cannot be read, by their paths. See reftable.ts. */
    standIns?: Map<string, string>;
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
export declare function readBranch(repository: Repository): string | null | undefined;
/** Reads the branch and commit. They are `undefined` where only git can tell. */
export declare function readHead(repository: Repository): Head | undefined;
export declare function branchTip(repository: Repository, branch: string): string | undefined;
/** Git's files are not capture's own, and nothing that is wrong with them may stop it. */
export declare function orUnknown<T>(read: () => T): T | undefined;
