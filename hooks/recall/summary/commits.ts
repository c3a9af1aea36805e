// Finds what has become of a thread's commits. After an amend or a rebase, the recorded hashes would
// name commits that no pull request has.

import type { Commit } from "../../episode/records.ts";
import { commitsOn, listCommits, type ListedCommit } from "../../git/origins.ts";
import { storedExcerpt } from "../../redaction/stored_text.ts";
import type { Workspace } from "../../store/mod.ts";
import { overlaps, type Period } from "../../support/time.ts";
import { commitsOf } from "../search/passages.ts";
import type { ThreadWork } from "./select.ts";

export interface ThreadCommits {
  /** Oldest first. */
  commits: Commit[];
  /** Those that the branch does not have here, in any form. */
  missing: Commit[];
  /** False if the branch is gone, so that `commits` are as they were recorded. */
  areChecked: boolean;
}

export function commitsToday(
  { project: { repository }, env }: Workspace,
  { thread: { branch, isSuperseded }, members }: ThreadWork,
  period: Period,
): ThreadCommits {
  const all = members.flatMap((member) => [
    ...member.continuation.commits.toReversed(),
    ...commitsOf(member),
  ]);
  const recorded = [...new Map(all.map((each) => [each.hash.slice(0, 7), each])).values()];
  const unchecked = { commits: recorded, missing: [], areChecked: false };
  if (!repository || !branch || isSuperseded || recorded.length === 0) return unchecked;
  const log = commitsOn(repository, branch, env);
  if (!log) return unchecked;

  const today = new Map(recorded.map((commit) => [commit, withHash(log, commit)]));
  const gone = recorded.filter((commit) => !today.get(commit));
  if (gone.length > 0) {
    const hashes = gone.map(({ hash }) => hash);
    const originals = listCommits(repository, hashes, env);
    const newer = commitsOn(repository, branch, env, hashes) ?? [];
    const untaken = () => newer.filter(({ hash }) => !isTaken(today, hash));
    for (const commit of gone) {
      today.set(commit, newer.findLast(({ subject }) => subject === commit.subject));
    }
    // Rewording a commit keeps the time at which it was authored.
    for (const commit of gone.filter((each) => !today.get(each))) {
      const authoredMs = withHash(originals, commit)?.authoredMs;
      today.set(commit, untaken().findLast((each) => each.authoredMs === authoredMs));
    }
  }
  return {
    commits: log.filter(({ hash, authoredMs }) =>
      isTaken(today, hash) && overlaps(period, authoredMs, authoredMs + 999)
    )
      .map(({ hash, subject }) => ({ hash, subject: storedExcerpt(subject, 200) })).reverse(),
    missing: recorded.filter((commit) => !today.get(commit)),
    areChecked: true,
  };
}

function withHash(commits: ListedCommit[], { hash }: Commit): ListedCommit | undefined {
  return commits.find((each) => each.hash.startsWith(hash));
}

function isTaken(today: Map<Commit, ListedCommit | undefined>, hash: string): boolean {
  return [...today.values()].some((each) => each?.hash === hash);
}
