// Works out from git's logs where a branch came from, and what it used to be called.

import { branchLogPath, type Creation, creationOf } from "./branch_identity.ts";
import { checkoutsIn, headLogPath, recentEntries, type ReflogEntry } from "./reflog.ts";
import { gitDirs, isCommit, readBranch, type Repository } from "./repository.ts";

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

const RENAME = /^Branch: (renamed|copied) refs\/heads\/(\S+) to refs\/heads\/(\S+)/;

export function historyOf(repository: Repository, branch: string): BranchHistory {
  const logged = recentEntries(repository, branchLogPath(repository, branch));
  const creation = creationOf(repository, branch);
  const madeAt = logged.findLastIndex(({ from, to, message }) =>
    from === creation?.from && to === creation.to && message === creation.message
  );
  const entries = logged.slice(Math.max(0, madeAt));
  const names = [branch];
  for (const entry of entries.toReversed()) {
    const [, verb, from = ""] = RENAME.exec(entry.message) ?? [];
    if (verb === "renamed") names.push(from);
    if (verb !== "copied") continue;
    // A copy begins with the log of its original.
    const copy = creation && { ...entry, atMs: entry.atMs + 999, id: creation.id };
    return { names, creation: copy, startPoint: from, entries };
  }
  const startPoint = /^branch: (?:Created from|Reset to) (.+)/.exec(creation?.message ?? "")?.[1];
  return { names, creation, startPoint, entries };
}

/** Whether the branch came from a remote, as far as its log tells of any other beginning. */
export function isFromRemote(history: BranchHistory): boolean {
  return !history.startPoint || arrivalOf(history) !== undefined;
}

/** Finds where the branch began as a copy of a remote's of the same name, or first moved to become one. */
export function arrivalOf(history: BranchHistory): ReflogEntry | undefined {
  const { names, creation, startPoint = "", entries: [, first] } = history;
  const name = names.at(-1);
  const isRemotes = (word: string) => word.endsWith(`/${name}`) && !word.startsWith("refs/heads/");
  if (isRemotes(startPoint)) return creation;
  const [verb = "", ...words] = first?.message.split(/:? /) ?? [];
  const isArrival = startPoint && ["pull", "merge", "reset", "branch"].includes(verb) &&
    words.some((word) => isRemotes(word) || (verb === "pull" && word === name));
  return first && isArrival ? { ...first, atMs: first.atMs + 999 } : undefined;
}

/** Finds the parent, under the name that it had at the time. */
export function parentOf(repository: Repository, history: BranchHistory): Parent | undefined {
  const { creation, startPoint, names } = history;
  if (!creation || !startPoint || /^[0-9a-f]{7,64}$/.test(startPoint)) return undefined;
  if (startPoint !== "HEAD") {
    const local = startPoint.replace(/^refs\/heads\//, "");
    const isRemote = /^(?:refs\/remotes|origin|upstream)\//.test(local);
    const branch = isRemote ? local.replace(/^(?:refs\/remotes\/)?[^/]+\//, "") : local;
    return branch === names.at(-1) ? undefined : { branch, gitDir: repository.gitDir };
  }

  const secondMs = creation.atMs - creation.atMs % 1000;
  const logs = gitDirs(repository).map((gitDir) => ({
    gitDir,
    checkouts: checkoutsIn({ ...repository, gitDir }),
  }));
  const parent = (name: string, gitDir: string) => ({
    branch: isCommit(name) ? null : name,
    gitDir,
  });
  for (const { gitDir, checkouts } of logs) {
    const first = checkouts.find(({ entered, from, to, atMs }) =>
      entered === names.at(-1) && from === creation.to && to === from &&
      // Git reads the clock a moment before it makes the log, which may be in the next second.
      Math.abs(atMs - secondMs) <= 1000
    );
    if (first) return parent(first.left, gitDir);
  }
  // `git worktree add` logs no checkout. It was run in a worktree that stood at that commit.
  for (const { gitDir, checkouts } of logs) {
    const branch = checkouts.find(({ atMs }) => atMs > secondMs)?.left ??
      readBranch({ ...repository, gitDir });
    const stoodThere = branch && !names.includes(branch) &&
      recentEntries(repository, headLogPath(gitDir)).some(({ to }) => to === creation.to);
    if (stoodThere) return parent(branch, gitDir);
  }
}

/** Follows a name that a branch had at some time to today's. Only HEAD's logs have such renames. */
export function nameToday(repository: Repository, name: string, sinceMs: number): string {
  return gitDirs(repository).flatMap((gitDir) => recentEntries(repository, headLogPath(gitDir)))
    .filter(({ atMs }) => atMs + 1000 > sinceMs)
    .reduce((current, { message }) => {
      const [, verb, from, to = current] = RENAME.exec(message) ?? [];
      return verb === "renamed" && from === current ? to : current;
    }, name);
}

/**
 * Tells how a branch left `commit` behind, if its log does: `rewritten` by amending or rebasing alone,
 * or `replaced` by a reset to another branch.
 */
export function rewriteOf(
  { entries, names }: BranchHistory,
  commit: string,
): "rewritten" | "replaced" | undefined {
  const index = entries.findLastIndex(({ to }) => to === commit);
  if (index < 0) return undefined;
  const moves = entries.slice(index + 1).filter(({ from, to }) => from !== to)
    .map(({ message }) => message);
  // A reset that a commit follows may be a squash, and one to a hash or to HEAD~2 stays on the branch.
  const target = /^reset: moving to (?![0-9a-f]{7,}$|\w*HEAD|@)([^~^@]+)$/.exec(moves.at(-1) ?? "");
  if (target && !names.some((name) => target[1]?.endsWith(`/${name}`))) return "replaced";
  const isRewritten = moves.some((move) => /^commit \(amend\)|^(?:rebase|pull).*finish/.test(move));
  return isRewritten && !moves.some((move) => /^(?:reset|branch):/.test(move))
    ? "rewritten"
    : undefined;
}

/** Lists the commits that were made on a branch after it stood at `commit`, and are still on it, newest first. */
export function madeAfter(history: BranchHistory, commit: string | null | undefined) {
  const index = history.entries.findLastIndex(({ to }) => to === commit);
  const later = index < 0 ? [] : history.entries.slice(index + 1);
  const gone = later.length > 0 ? leftBehind(history) : [];
  return later.filter(({ to }) => !gone.includes(to)).reverse()
    .map(({ to, message }) => ({ hash: to, subject: message.slice(message.indexOf(": ") + 2) }));
}

/** Lists the commits made on a branch that, as far as its log tells, are no longer in its history. */
export function leftBehind({ entries }: BranchHistory): string[] {
  const parents = new Map<string, string | undefined>();
  const made: string[] = [];
  for (const { from, to, message } of entries) {
    if (parents.has(to)) continue;
    const isRebase = message.includes(" onto ") && !message.startsWith("commit");
    const isJump = message.startsWith("reset:") || message.startsWith("branch:");
    const parent = isRebase
      ? message.slice(message.lastIndexOf(" ") + 1)
      : isJump
      ? undefined
      : from;
    parents.set(to, message.startsWith("commit (amend)") ? parents.get(from) : parent);
    if (!isJump) made.push(to);
  }
  const kept = new Set<string>();
  for (let at = entries.at(-1)?.to; at && !kept.has(at); at = parents.get(at)) kept.add(at);
  return made.filter((commit) => !kept.has(commit));
}
