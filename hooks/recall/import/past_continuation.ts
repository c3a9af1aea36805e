// Derives an imported episode's turns and continuation. No checkpoint was taken, so its commits are
// those that its commands reported, and nothing is said of git's state.

import type { Episode } from "../../episode/episode.ts";
import type { Checkpoint, Commit, RecordOf } from "../../episode/records.ts";
import type { Transcript } from "../../providers/transcript/turns.ts";
import { MAX_COMMITS } from "../../recording/checkpoint.ts";
import { deriveContinuation } from "../../recording/continuation/derive.ts";
import { commitsIn } from "../../recording/continuation/stored_turns.ts";
import type { Workspace } from "../../store/mod.ts";
import { later } from "../../support/time.ts";

export function pastContinuation(
  workspace: Workspace,
  episode: Episode,
  transcript: Transcript,
  lastPromptAt: string,
): [RecordOf<"turns">, RecordOf<"continuation">] {
  const commits = commitsOf(transcript);
  // The stand-in is never stored.
  const standIn: Checkpoint = {
    at: episode.lastSeenAt,
    trigger: "end",
    branch: episode.branch ?? null,
    head: null,
    commits: commits.slice(0, MAX_COMMITS),
    commitCount: commits.length,
    files: [],
    fileCount: 0,
    missingFiles: [],
    uncommittedCount: 0,
  };
  const [turns, continuation] = deriveContinuation(
    { ...workspace, clock: () => Date.parse(episode.lastSeenAt) },
    { ...episode, checkpoints: [standIn] },
    transcript,
  );
  return [turns, { ...continuation, lastActiveAt: later(continuation.lastActiveAt, lastPromptAt) }];
}

/** Lists the commits newest first. One that was amended is replaced. */
function commitsOf({ turns }: Transcript): Commit[] {
  const commits: Commit[] = [];
  for (const deed of turns.flatMap(({ isEarlier, deeds }) => isEarlier ? [] : deeds)) {
    const [commit] = commitsIn([deed]);
    if (!commit || deed.kind !== "run") continue;
    if (/\bcommit\b[^\n"']* --amend\b/.test(deed.command)) commits.pop();
    commits.push(commit);
  }
  return commits.reverse();
}
