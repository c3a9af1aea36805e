// Reads git's own files, because starting git takes longer than all the rest of a hook's work.

import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { listDirectory, readStart, readText } from "../support/files.ts";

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

const COMMIT = /^[0-9a-f]{40,64}$/;

export function isCommit(text: string | null | undefined): text is string {
  return COMMIT.test(text ?? "");
}

/** Yields `directory` and each one above it, with links resolved, skipping any that are gone. */
export function* ancestors(directory: string): Generator<string> {
  let current = resolve(directory);
  while (!existsSync(current)) current = dirname(current);
  current = realpathSync.native(current);
  for (; current !== dirname(current); current = dirname(current)) yield current;
  yield current;
}

export function findRepository(directory: string): Repository | undefined {
  for (const root of ancestors(directory)) {
    const gitDir = gitDirOf(root);
    if (gitDir === undefined) continue;
    const common = readLine(join(gitDir, "commondir"));
    return { root, gitDir, commonDir: common ? resolve(gitDir, common) : gitDir };
  }
}

/** Gives the working tree that the others were added to or, if there is none, this one. */
export function mainCheckout({ root, commonDir }: Repository): string {
  return basename(commonDir) === ".git" ? dirname(commonDir) : root;
}

/** Lists the top of each of the repository's working trees. */
export function worktrees(repository: Repository): string[] {
  const linked = join(repository.commonDir, "worktrees");
  return [
    mainCheckout(repository),
    ...listDirectory(linked).flatMap((name) => {
      const dotGit = readLine(join(linked, name, "gitdir"));
      return dotGit ? [dirname(resolve(linked, name, dotGit))] : [];
    }),
  ];
}

/** Lists the git directory of each working tree, the main checkout's first. */
export function gitDirs({ commonDir }: Repository): string[] {
  const linked = join(commonDir, "worktrees");
  return [commonDir, ...listDirectory(linked).map((name) => join(linked, name))];
}

/** Gives git's own name for a working tree, which stays when its folder is moved. */
export function checkoutName({ gitDir, commonDir }: Repository): string {
  return gitDir === commonDir ? "." : basename(gitDir);
}

function gitDirOf(root: string): string | undefined {
  const dotGit = join(root, ".git");
  if (!existsSync(dotGit)) return undefined;
  if (existsSync(join(dotGit, "HEAD"))) return dotGit;
  const linked = statSync(dotGit).isFile() && after("gitdir: ", readLine(dotGit));
  return linked && existsSync(resolve(root, linked)) ? resolve(root, linked) : undefined;
}

/** Reads the branch. It is `undefined` where only git can tell, as with the reftable format. */
export function readBranch({ gitDir }: Repository): string | null | undefined {
  const ref = after("ref: ", readLine(join(gitDir, "HEAD"))) ??
    readLine(join(gitDir, "rebase-merge", "head-name")) ??
    readLine(join(gitDir, "rebase-apply", "head-name"));
  const branch = after("refs/heads/", ref) ?? null;
  return branch === ".invalid" ? undefined : branch;
}

/** Reads the branch and commit. They are `undefined` where only git can tell. */
export function readHead(repository: Repository): Head | undefined {
  const branch = readBranch(repository);
  if (branch === undefined) return undefined;
  const head = readLine(join(repository.gitDir, "HEAD"));
  const ref = after("ref: ", head);
  const commit = ref === undefined ? head : readRef(repository.commonDir, ref);
  return commit === null || isCommit(commit) ? { branch, commit } : undefined;
}

export function branchTip({ commonDir }: Repository, branch: string): string | undefined {
  const commit = branch.includes("..") ? null : readRef(commonDir, `refs/heads/${branch}`);
  return isCommit(commit) ? commit : undefined;
}

function readRef(commonDir: string, ref: string): string | null {
  // A folder of that name holds other branches, and is no ref.
  const loose = readStart(join(commonDir, ref), 1024)?.toString().trimEnd();
  if (loose !== undefined) return loose;
  const packed = readText(join(commonDir, "packed-refs")) ?? "";
  const end = packed.indexOf(` ${ref}\n`);
  return end < 0 ? null : packed.slice(packed.lastIndexOf("\n", end) + 1, end);
}

function readLine(path: string): string | undefined {
  return readText(path)?.trimEnd();
}

function after(prefix: string, text: string | undefined): string | undefined {
  return text?.startsWith(prefix) ? text.slice(prefix.length) : undefined;
}
