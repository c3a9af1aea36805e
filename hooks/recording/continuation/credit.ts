// Git sees every change in a worktree, whoever made it. Where sessions overlapped there, their turns
// tell whose each change is.

import type { Deadline } from "../../budget/deadline.ts";
import type { Episode } from "../../episode/episode.ts";
import { steadyTime } from "../../episode/order.ts";
import type { Checkpoint, Commit } from "../../episode/records.ts";
import { isSameWorktree } from "../../episode/thread.ts";
import type { Deed } from "../../providers/transcript/turns.ts";
import { recentWork, type Store, unsettledIds } from "../../store/mod.ts";
import { currentTranscript } from "../transcript.ts";
import { mayWrite } from "./checks/kinds.ts";
import { projectFileLister } from "./project_files.ts";
import { isCommit } from "./steps.ts";

const MAX_JOURNALS = 12;
const MAX_PARALLEL = 3;

export type Changes = Pick<Checkpoint, "files" | "fileCount" | "commits" | "commitCount">;

/** Finds the other sessions that were at work in the episode's worktree during its life. */
export function parallelTo(store: Store, episode: Episode): Episode[] {
  const since = steadyTime(episode, episode.opened.at);
  const ended = recentWork(store).filter(({ order }) => order > since).map(({ id }) => id);
  return [...new Set([...ended, ...unsettledIds(store)])]
    .filter((id) => id !== episode.id).slice(0, MAX_JOURNALS)
    .flatMap((id) => store.read(id, { conversation: "none" }) ?? [])
    .filter((other) =>
      other.opened.session !== episode.opened.session && isSameWorktree(other, episode) &&
      (!other.ended || steadyTime(other, other.lastSeenAt) > since)
    )
    .slice(0, MAX_PARALLEL);
}

/** Gives what `others` did since `episode` began, by their own transcripts. */
export function deedsOf(store: Store, others: Episode[], episode: Episode, deadline: Deadline) {
  return others.flatMap((other) => currentTranscript(store, other, deadline).turns)
    .flatMap(({ deeds }) => deeds).filter(({ at = episode.opened.at }) => at >= episode.opened.at);
}

/** Takes out of `seen` what the turns show to be another session's. */
export function ownShare(episode: Episode, seen: Changes, own: Deed[], others: Deed[]): Changes {
  const filesOf = projectFileLister(episode);
  const [ownFiles, otherFiles] = [filesOf(own), filesOf(others)];
  const mayHaveWritten = ownFiles.length > 0 ||
    own.some((deed) => deed.kind === "run" && mayWrite(deed.command));
  if (!mayHaveWritten) return { files: [], fileCount: 0, commits: [], commitCount: 0 };

  const files = seen.files.filter((path) => ownFiles.includes(path) || !otherFiles.includes(path));
  const commits = seen.commits.filter((commit) =>
    made(own, commit) || (!made(others, commit) && (own.some(isCommit) || !others.some(isCommit)))
  );
  return {
    files,
    fileCount: seen.fileCount - (seen.files.length - files.length),
    commits,
    commitCount: seen.commitCount - (seen.commits.length - commits.length),
  };
}

function made(deeds: Deed[], { hash, subject }: Commit): boolean {
  return deeds.some((deed) =>
    deed.kind === "run" && isCommit(deed) &&
    (deed.output.includes(` ${hash.slice(0, 7)}`) || deed.command.includes(subject))
  );
}
