// Every git command that a hook runs. None writes to the repository.

import process from "node:process";
import { type ChildResult, runChild } from "../budget/child.ts";
import type { Deadline } from "../budget/deadline.ts";
import { type Head, isCommit, localCommitters, readHead, type Repository } from "./repository.ts";

export interface StatusEntry {
  path: string;
  /** Git's two letters, for the index and the working tree. */
  code: string;
}

export interface LogEntry {
  hash: string;
  subject: string;
  paths: string[];
}

/** Runs git and leaves the exit status to the caller. */
function tryGit(
  { root }: Repository,
  args: string[],
  deadline: Deadline,
): Promise<ChildResult> {
  // Without optional locks git leaves the index alone; without fsmonitor it starts no daemon.
  const options = ["--no-optional-locks", "-c", "core.fsmonitor=false"];
  // Git finds its directory itself: told of it, it would not check who owns it.
  const place = ["-C", root, `--work-tree=${root}`];
  const { GIT_DIR: _dir, GIT_COMMON_DIR: _common, GIT_INDEX_FILE: _index, ...env } = process.env;
  return runChild(["git", ...options, ...place, ...args], deadline, { ...env, LC_ALL: "C" });
}

async function git(repository: Repository, args: string[], deadline: Deadline): Promise<string> {
  const { status, output } = await tryGit(repository, args, deadline);
  if (status === 0) return output;
  throw new Error(`git ${args[0]} exited with ${status}: ${output.trim().split("\n", 1)[0]}`);
}

/** From git's files where they can answer. */
export async function resolveHead(repository: Repository, deadline: Deadline): Promise<Head> {
  const head = readHead(repository);
  if (head) return head;
  const [branch, commit] = await Promise.all([
    git(repository, ["branch", "--show-current"], deadline),
    tryGit(repository, ["rev-parse", "--quiet", "--verify", "HEAD"], deadline),
  ]);
  const hash = commit.output.trim();
  return { branch: branch.trim() || null, commit: isCommit(hash) ? hash : null };
}

export async function status(repository: Repository, deadline: Deadline): Promise<StatusEntry[]> {
  const args = ["status", "--porcelain", "-z", "--untracked-files=all", "--no-renames"];
  const lines = (await git(repository, args, deadline)).split("\0").slice(0, -1);
  return lines.map((line) => ({ code: line.slice(0, 2), path: line.slice(3) }));
}

/** Commits made here since `time` that `from` does not have, newest first. */
export async function commitsSince(
  repository: Repository,
  range: { from: string | null; to: string; time: string; limit: number },
  deadline: Deadline,
): Promise<LogEntry[]> {
  const output = await git(repository, [
    "log",
    "-z",
    "--name-only",
    "--no-renames",
    "--no-show-signature",
    "--ignore-missing",
    "--format=%x00%H %s",
    `--max-count=${range.limit}`,
    `--since=${range.time.slice(0, 19)}Z`,
    "--no-use-mailmap",
    "--fixed-strings",
    ...localCommitters(repository).map((address) => `--committer=${address}`),
    range.to,
    ...(isCommit(range.from) ? [`^${range.from}`] : []),
    "--",
  ], deadline);
  // No path is empty, so two NULs in a row can only begin a commit.
  return `\0${output}`.split("\0\0").slice(1).map((entry) => {
    const [title = "", ...paths] = entry.replace("\0\n", "\0").split("\0");
    const space = title.indexOf(" ");
    const subject = title.slice(space + 1);
    return { hash: title.slice(0, space), subject, paths: paths.filter(Boolean) };
  });
}

/** How many commits only `from` has, and only `to`; nothing if `from` is no longer there. */
export async function distance(
  repository: Repository,
  from: string | null,
  to: string,
  deadline: Deadline,
): Promise<{ lost: number; gained: number } | undefined> {
  const range = isCommit(from) ? `${from}...${to}` : to;
  const args = ["rev-list", "--left-right", "--count", range, "--"];
  const { status, output } = await tryGit(repository, args, deadline);
  if (status === 128 && /symmetric difference|bad (?:object|revision)/.test(output)) {
    return undefined;
  }
  if (status !== 0) throw new Error(`git rev-list exited with ${status}`);
  const [lost = 0, gained = 0] = output.trim().split("\t").map(Number);
  return { lost, gained };
}
