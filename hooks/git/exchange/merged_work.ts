// Tells whether a branch's own work is in another. What is sent depends on it, so in doubt it is not.

import { branchLogPath } from "../branch_identity.ts";
import { BARE_PATCH, literalPaths } from "../patches.ts";
import { headLogPath, recentEntries } from "../reflog.ts";
import { gitDirs, type Repository } from "../repository.ts";
import { type GitCall, runGit } from "../run.ts";

/** A command line has no room for more, and these tell a change from any other. */
const MOST_PATHS = 100;
const MAKES_COMMIT = /^(?:commit|cherry-pick|revert|.* \((?:pick|squash|fixup|reword|continue)\))/;

export interface BranchWork {
  name: string;
  /** Where the branch stood when the work began, and where it stands or last stood. */
  start: string | null | undefined;
  tip: string;
  /** Those that are known to have been made on it. */
  commits: string[];
}

export async function isMerged(call: GitCall, work: BranchWork, head: string): Promise<boolean> {
  const { name, start, tip } = work;
  const git = (...args: string[]) => runGit(call, args);
  try {
    const base = (await git("merge-base", head, tip)).trim();
    if (base === tip) {
      // A branch also stands on another's commit if it was only made from that one, or reset to it.
      const own = new Set([...work.commits, ...commitsMadeOn(call.repository, name)]);
      const gained = await git(
        "rev-list",
        "--max-count=1000",
        tip,
        ...start ? [`^${start}`] : [],
        "--",
      );
      return gained.split("\n").some((commit) => own.has(commit));
    }
    // A squash or a rebase brings the same lines under other commits.
    const names = await git("diff-tree", "-r", "-z", "--name-only", base, tip);
    const paths = literalPaths(names.split("\0").slice(0, -1).slice(0, MOST_PATHS));
    const patch = [...BARE_PATCH, "--no-renames", "--full-index"];
    const own = changedLines(await git("diff-tree", ...patch, base, tip, ...paths));
    if (own.size === 0) return false;
    const range = ["--format=", "--max-count=200", `${base}..${head}`];
    const arrived = changedLines(await git("log", ...patch, ...range, ...paths));
    return [...own].every((line) => arrived.has(line));
  } catch {
    // The two have nothing in common, or git has collected a commit.
    call.deadline.check();
    return false;
  }
}

/** A deleted branch has no log, but HEAD's tells what was done while it was checked out. */
function commitsMadeOn(repository: Repository, branch: string): string[] {
  const entries = recentEntries(repository, branchLogPath(repository, branch))
    .filter(({ message }) => message.startsWith("commit"));
  for (const gitDir of gitDirs(repository)) {
    let current: string | undefined;
    for (const entry of recentEntries(repository, headLogPath(gitDir))) {
      current = /^checkout: moving from \S+ to (\S+)/.exec(entry.message)?.[1] ?? current;
      if (current === branch && MAKES_COMMIT.test(entry.message)) entries.push(entry);
    }
  }
  return entries.map(({ to }) => to);
}

/** Gives each added and removed line with its file. A file without lines counts by its contents. */
function changedLines(patch: string): Set<string> {
  return new Set(
    patch.split(/^diff --git /m).slice(1).flatMap((part) => {
      const file = part.slice(0, part.indexOf("\n"));
      const hunksAt = part.indexOf("\n@@");
      const lines = hunksAt < 0 ? part.match(/\.\.\w+/) : part.slice(hunksAt).match(/^[+-].*/gm);
      return Array.from(lines ?? [""], (line) => `${file} ${line}`);
    }),
  );
}
