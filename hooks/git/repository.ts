// Reads git's own files, because starting git takes longer than all the rest of a hook's work.

import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { listDirectory, readTail, readText } from "../support/files.ts";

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

const REFLOG_TAIL_BYTES = 64 << 10;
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

/** Tells when the current `branch` was first checked out after `sinceMs`, to within a second. */
export function checkedOutMs(
  repository: Repository,
  branch: string | null,
  sinceMs: number,
): number {
  const checkouts = reflogOf(repository).matchAll(
    / (\d+) [+-]\d{4}\tcheckout: moving from \S+ to (\S+)/g,
  );
  for (const [, seconds, target] of checkouts) {
    const ms = Number(seconds) * 1000;
    if (target === branch && ms + 1000 > sinceMs) return ms;
  }
  // The time of the HEAD file is less exact, since a rebase rewrites that file too.
  return statSync(join(repository.gitDir, "HEAD")).mtimeMs;
}

/** Lists, as `<a@b>`, everyone who has moved HEAD here. Commits by anyone else were pulled. */
export function localCommitters(repository: Repository): string[] {
  return [...new Set(reflogOf(repository).match(/<[^<>\n\0]{0,200}>(?= \d+ [+-]\d{4})/g))];
}

function reflogOf({ gitDir }: Repository): string {
  return readTail(join(gitDir, "logs", "HEAD"), REFLOG_TAIL_BYTES)?.bytes.toString() ?? "";
}

function readRef(commonDir: string, ref: string): string | null {
  const loose = readLine(join(commonDir, ref));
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
