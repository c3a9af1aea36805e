// What a thread's episodes left open, and no later one is recorded as dealing with.

import { standingFailuresOf } from "../../briefing/open_work.ts";
import type { Member } from "../../briefing/thread/members.ts";
import { tasksOf, type ThreadTask } from "../../briefing/thread/tasks.ts";
import type { FailedCommand } from "../../episode/records.ts";
import { isCheck } from "../../recording/continuation/checks/failures.ts";
import { MAX_COMMANDS } from "../../recording/continuation/stored_turns.ts";

/** `members` are the oldest first, and so is the result. A summary dates its tasks, so none is too old. */
export function openTasks(members: Member[]): ThreadTask[] {
  return tasksOf(members.toReversed(), () => 0).filter(({ isOpen }) => isOpen)
    .sort((a, b) => a.at.localeCompare(b.at));
}

/** Gives the failed checks of the last episode that may have run any. */
export function failingChecks(members: Member[]): (FailedCommand & { at: string })[] {
  const { continuation } = members.findLast(mayHaveRunChecks) ?? {};
  if (!continuation) return [];
  return standingFailuresOf(continuation).map((each) => ({
    ...each,
    at: continuation.lastActiveAt,
  }));
}

function mayHaveRunChecks({ turns, continuation }: Member): boolean {
  const isKnown = continuation.transcript.status === "read" && !continuation.transcript.truncated;
  return !turns || !isKnown || continuation.failedCommands.length > 0 ||
    turns.some(({ asked, commands }) =>
      // With prompts off, no command is stored.
      asked === null || commands.length >= MAX_COMMANDS ||
      commands.some(({ command }) => isCheck(command))
    );
}
