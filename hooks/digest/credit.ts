// Git sees every change in a worktree, whoever made it. The turns tell which are the episode's own, and
// which are the person's or another session's.

import type { Episode } from "../episode/episode.ts";
import type { Changes, Commit, Continuation } from "../episode/records.ts";
import { editedFiles } from "../episode/stored_turns.ts";
import { isClientsOwnFile } from "../providers/runtime.ts";
import type { Deed } from "../providers/transcript/turns.ts";
import { isCommit, runsCommit } from "./steps.ts";

export const MAX_FILES = 200;
export const MAX_COMMITS = 50;

/** Adds what the episode's last checkpoint saw. `others` are the deeds of the sessions beside it. */
export function withChanges(work: Continuation, episode: Episode, others: Deed[]): Continuation {
  const seen = episode.checkpoints.at(-1);
  if (!seen) return work;
  const own = episode.turns.flatMap(({ deeds }) => deeds);
  const [ownFiles, otherFiles] = [new Set(editedFiles(own)), new Set(editedFiles(others))];
  // An episode that shows no edit may have made them with tools that no parser knows.
  const isAccountedFor = work.transcript.status === "read" && ownFiles.size + others.length > 0;
  // A check may write files too, unless another session explains them.
  const ranWriter = !isAccountedFor ||
    own.some((deed) => deed.kind === "run" && (deed.mayWrite || (deed.checks && !others.length)));

  const byCommands = seen.files.filter((path) =>
    ranWriter && !ownFiles.has(path) && !otherFiles.has(path) && !isClientsOwnFile(path)
  );
  const unlisted = ranWriter ? seen.fileCount - seen.files.length : 0;
  const fileCount = Math.max(
    work.fileCount + byCommands.length,
    seen.files.filter((path) => ownFiles.has(path)).length + byCommands.length + unlisted,
  );
  const changes = {
    files: [...work.files, ...byCommands].slice(0, MAX_FILES),
    fileCount,
    // The person may have made by hand the commit at which the model failed.
    failedCommands: seen.uncommittedCount === 0 && seen.commits.some((each) => !made(own, each))
      ? work.failedCommands.filter(({ command }) => !runsCommit(command))
      : work.failedCommands,
    ...ownCommits(seen, own, others, ranWriter || ownFiles.size > 0),
  };
  const hasChanged = fileCount + changes.commitCount > 0 ||
    (ranWriter && seen.missingFiles.length > 0);
  if (!hasChanged) return { ...work, ...changes };
  const weight = work.weight === "minor" ? "work" : work.weight;
  return { ...work, ...changes, weight, isAside: undefined };
}

/** The person may commit a lone session's work by hand, and that commit is still its result. */
function ownCommits(seen: Changes, own: Deed[], others: Deed[], mayHaveWritten: boolean) {
  if (others.length > 0 && !mayHaveWritten) return { commits: [], commitCount: 0 };
  const commits = seen.commits.filter((commit) =>
    made(own, commit) || (!made(others, commit) && (own.some(isCommit) || !others.some(isCommit)))
  );
  return { commits, commitCount: seen.commitCount - (seen.commits.length - commits.length) };
}

function made(deeds: Deed[], { hash, subject }: Commit): boolean {
  return deeds.some((deed) =>
    deed.kind === "run" && deed.commit &&
    (hash.startsWith(deed.commit.hash ?? "none") || deed.command.includes(subject))
  );
}
