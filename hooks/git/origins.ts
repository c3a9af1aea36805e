// Asks git where a line, a file or a commit comes from. Only commands do, never a hook.

import type { Environment } from "../support/environment.ts";
import type { Rewrite } from "../support/fingerprints.ts";
import { BARE_PATCH, literalPaths, rewritesIn, unquoted } from "./patches.ts";
import { readBranch, type Repository } from "./repository.ts";
import { gitAnswer, type GitCall, tryGit } from "./run.ts";

/** A merge counts by what it adds to its first parent. */
const OWN_PATCH = ["-m", "--first-parent", "-M", ...BARE_PATCH];

export interface CommitTimes {
  hash: string;
  /** Amending and rebasing keep this time. */
  authoredMs: number;
  committedMs: number;
}

export interface CommitFacts extends CommitTimes {
  /** The lines of its message, the subject first. */
  message: string[];
  /** What it does to each file, if that was asked for at once, which spares a run of git. */
  rewrites?: Map<string, Rewrite>;
}

/** Gives git's output, or "" if it fails. */
async function outputOf(call: GitCall, args: string[]): Promise<string> {
  const { status, output } = await tryGit(call, args);
  return status === 0 ? output : "";
}

/** Gives `undefined` if `revision` names no commit. */
export async function commitNamed(
  call: GitCall,
  revision: string,
  { withRewrites = false } = {},
): Promise<CommitFacts | undefined> {
  if (revision.startsWith("-") || revision.includes("..")) return undefined;
  const options = ["-1", "--format=%H %at %ct%n%B%x00", ...withRewrites ? OWN_PATCH : []];
  const output = await outputOf(call, ["log", ...options, `${revision}^{commit}`, "--"]);
  const end = output.indexOf("\0");
  const [facts = "", ...message] = output.slice(0, Math.max(0, end)).trim().split("\n");
  const [hash = "", authored, committed] = facts.split(" ");
  if (!hash) return undefined;
  const times = { authoredMs: Number(authored) * 1000, committedMs: Number(committed) * 1000 };
  return {
    hash,
    ...times,
    message,
    ...withRewrites && { rewrites: rewritesIn(output.slice(end + 1)) },
  };
}

export interface ListedCommit {
  hash: string;
  authoredMs: number;
  subject: string;
}

/**
 * Lists a branch's latest commits, newest first, less those that the commits `after` stand on. It
 * gives `undefined` if there is no such branch.
 */
export function commitsOn(
  repository: Repository,
  branch: string,
  env: Environment,
  after: string[] = [],
): ListedCommit[] | undefined {
  const except = after.length > 0 ? ["--ignore-missing", "--not", ...after.filter(isHash)] : [];
  return logOf(repository, ["--max-count=3000", `refs/heads/${branch}`, ...except], env);
}

/** Lists those of the commits that git still has. */
export function listCommits(
  repository: Repository,
  hashes: string[],
  env: Environment,
): ListedCommit[] {
  return logOf(repository, ["--no-walk", "--ignore-missing", ...hashes.filter(isHash)], env) ?? [];
}

function isHash(text: string): boolean {
  return /^[0-9a-f]{7,64}$/.test(text);
}

function logOf({ root }: Repository, selection: string[], env: Environment) {
  const output = gitAnswer(root, ["log", "--format=%H %at %s", ...selection, "--"], env);
  return output?.split("\n").filter(Boolean).map((line): ListedCommit => {
    const [hash = "", authored, ...words] = line.split(" ");
    return { hash, authoredMs: Number(authored) * 1000, subject: words.join(" ") };
  });
}

/** Lists the files that a branch has changed since `base`, with those uncommitted if it is checked out. */
export function filesChangedOn(
  repository: Repository,
  branch: string,
  base: string,
  env: Environment,
): string[] {
  const paths = (...args: string[]) => gitAnswer(repository.root, args, env)?.split("\0") ?? [];
  const diff = ["diff", "--name-only", "--no-renames", "-z", base];
  return readBranch(repository) === branch
    ? [...paths(...diff, "--"), ...paths("ls-files", "--others", "--exclude-standard", "-z")]
    : paths(...diff, `refs/heads/${branch}`, "--");
}

/** Tells what a commit changed. Of a merge, that is all that it brought in. */
export async function rewritesBy(call: GitCall, hash: string): Promise<Map<string, Rewrite>> {
  const args = ["log", "-1", "--format=", ...OWN_PATCH, hash, "--"];
  return rewritesIn(await outputOf(call, args));
}

/** Finds the commit that brought a line, and the file's path then. An uncommitted line has none. */
export async function blame(
  call: GitCall,
  path: string,
  line: number,
): Promise<(CommitTimes & { path: string }) | undefined> {
  const options = ["--porcelain", "-w", "-M", "--ignore-revs-file=", "--no-textconv"];
  const output = await outputOf(call, ["blame", ...options, `-L${line},${line}`, "--", path]);
  const [hash = ""] = output.split(" ", 1);
  if (!/[^0]/.test(hash)) return undefined;
  const field = (name: string) => new RegExp(`^${name} (.*)`, "m").exec(output)?.[1];
  return {
    hash,
    authoredMs: Number(field("author-time")) * 1000,
    committedMs: Number(field("committer-time")) * 1000,
    path: unquoted(field("filename") ?? path),
  };
}

/** Tells when one of the files was last committed before `commit`, or else before now. It is 0 if never. */
export async function previouslyCommittedMs(
  call: GitCall,
  paths: string[],
  commit?: CommitTimes,
): Promise<number> {
  // After a rebase, a commit stands on others that were made later than it.
  const before = commit ? [`--min-age=${commit.authoredMs / 1000}`, `${commit.hash}^`] : ["HEAD"];
  return Number(
    await outputOf(call, ["log", "-1", "--format=%at", ...before, ...literalPaths(paths)]),
  ) * 1000;
}

/**
 * Gives the paths that a file has had in its latest commits, each with the time until which it did.
 * It is empty if git never had the file.
 */
export async function namesOf(call: GitCall, path: string): Promise<Map<string, number>> {
  const args = ["log", "--follow", "--name-status", "--format=%ct", "--max-count=200"];
  const names = new Map<string, number>();
  let committedMs = Infinity;
  for (const line of (await outputOf(call, [...args, ...literalPaths([path])])).split("\n")) {
    const [status = "", from = "", to = ""] = line.split("\t").map(unquoted);
    if (status === "") continue;
    if (/^\d/.test(status)) committedMs = Number(status) * 1000;
    names.set(path, Infinity);
    // Git follows a file into the one that it was copied from, which is another file.
    if (status.startsWith("C")) break;
    // For a folder, the renames are those of the files in it.
    if (status.startsWith("R") && names.has(to) && !names.has(from)) names.set(from, committedMs);
  }
  return names;
}
