// Work is unfinished if it has open tasks, a failing check, an unanswered request, a plan that was not
// carried out, or uncommitted changes of its own.

import { isCheck } from "../../digest/checks/kinds.ts";
import type { Continuation, FailedCommand } from "../../episode/records.ts";
import type { Member } from "./members.ts";

/** Release 0.1.0 stored every command that had exited with an error, and no highlights. */
export function standingFailuresOf({ failedCommands, highlights }: Continuation): FailedCommand[] {
  return failedCommands.filter(({ command }) => highlights || isCheck(command));
}

/** Whether an episode stopped short. Later work may have made up for that. */
export function stoppedShort({ continuation }: Member): boolean {
  const { lastOutcome, highlights = [] } = continuation;
  return standingFailuresOf(continuation).length > 0 ||
    (lastOutcome ?? "answered") !== "answered" ||
    highlights.some(({ part, lasts }) => part === "plan" && lasts);
}

/** `head` is today's commit. `touched` are the uncommitted files that have been changed or put back since. */
export function hasUncommittedWork(
  member: Member,
  head: string | null | undefined,
  touched: string[] = [],
): boolean {
  const { continuation: { files, commitCount }, checkpoints } = member;
  // Once HEAD has moved, what was uncommitted may be in a commit.
  if (files.length === 0 || member.head !== head) return false;
  const last = checkpoints.at(-1);
  if (last?.trigger !== "end") return commitCount === 0;
  const listed = last.uncommitted ?? [];
  return listed.length < last.uncommittedCount && commitCount === 0 ||
    [...listed.map(({ path }) => path), ...last.missingFiles]
      .some((path) => files.includes(path) && !touched.includes(path));
}
