// Finds what has become of a thread's commits. After an amend or a rebase, the recorded hashes would
// name commits that no pull request has.

import type { Commit } from "../../episode/records.ts";
import { commitsOn } from "../../git/origins.ts";
import type { Workspace } from "../../store/mod.ts";
import { commitsOf } from "../search/passages.ts";
import type { ThreadWork } from "./select.ts";

export interface ThreadCommits {
  /** Oldest first. */
  commits: Commit[];
  /** Those that the branch does not have here, under their hash or their subject. */
  missing: Commit[];
}

export function commitsToday(
  { project: { repository }, env }: Workspace,
  { thread, members }: ThreadWork,
  sinceMs: number,
): ThreadCommits {
  const recorded = members.flatMap((member) => {
    const oldestFirst = member.continuation.commits.toReversed();
    return [...oldestFirst, ...commitsOf(member)];
  });
  const unique = [...new Map(recorded.map((each) => [each.hash.slice(0, 7), each])).values()];
  const log = repository && thread.branch && !thread.isSuperseded && unique.length > 0
    ? commitsOn(repository, thread.branch, env)
    : undefined;
  if (!log) return { commits: unique, missing: [] };

  // Amending and rebasing keep a commit's subject, and the time at which it was authored.
  const wasMadeInSession = (authoredMs: number) =>
    members.some(({ opened, lastSeenAt }) =>
      authoredMs + 1000 > Date.parse(opened.at) && authoredMs <= Date.parse(lastSeenAt) + 1000
    );
  const today = unique.map(({ hash, subject }) =>
    log.find((each) => each.hash.startsWith(hash)) ??
      log.find((each) => each.subject === subject && wasMadeInSession(each.authoredMs))
  );
  return {
    // The recorded subject is the one that has been redacted.
    commits: log.toReversed().flatMap((commit) => {
      const known = unique[today.indexOf(commit)];
      return known && commit.authoredMs + 1000 > sinceMs ? { ...known, hash: commit.hash } : [];
    }),
    missing: unique.filter((_, index) => !today[index]),
  };
}
