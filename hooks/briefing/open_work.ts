// The part of a briefing that says what is left: tasks, and checks that still fail.

import type { EpisodeWithContinuation } from "../episode/episode.ts";
import type { Continuation, FailedCommand, Task } from "../episode/records.ts";
import { isCheck } from "../digest/checks/kinds.ts";
import { keepEnd, keepStart, oneLine } from "../support/text.ts";
import { ago, type Clock, DAY_MS, msSince } from "../support/time.ts";
import { type Entry, type Quote, statement } from "./layout.ts";
import { asBlock } from "./quotes.ts";
import type { BriefingContent } from "./select.ts";

/** After this long, what was left to do has probably been done or dropped. */
const STALE_AFTER_MS = 5 * DAY_MS;

const TROUBLE = /fail|error|panic|fatal|not ok/i;

export function openWork(
  { kind, movement, tasks, subject }: BriefingContent,
  { continuation: work }: EpisodeWithContinuation,
  clock: Clock,
): (Entry | Quote)[] {
  const failures = standingFailuresOf(work);
  const open = tasks.filter(({ isOpen }) => isOpen);
  const isStale = msSince(work.lastActiveAt, clock) > STALE_AFTER_MS;
  const outdated = movement?.kind === "diverged"
    ? "git has diverged since"
    : isStale && "that was long ago";
  if (outdated && kind !== "own") {
    const hadAny = open.length > 0 || failures.length > 0;
    return [statement(hadAny && `Its tasks and failed checks are withheld, as ${outdated}.`)];
  }
  return [
    {
      label: "Tasks it left unfinished",
      items: open.filter(({ episode }) => episode === subject?.id).map(taskLine),
      limit: 8,
      width: 160,
    },
    {
      label: "Tasks that earlier sessions left, and that no later one is recorded as finishing",
      items: open.filter(({ episode }) => episode !== subject?.id)
        .map((task) => `(${ago(task.at, clock)}) ${taskLine(task)}`),
      limit: 6,
      width: 170,
    },
    {
      label: "Checks whose last run failed",
      items: failures.map(failureLine),
      keep: "last",
      limit: 3,
      width: 420,
    },
    // After a compaction, the model has just been given this summary.
    ...(kind === "own" ? [] : [{
      label: "From the client's summary, since when more may have been done",
      group: "summary",
      format: asBlock,
    }]),
  ];
}

/** Release 0.1.0 stored every command that had exited with an error, and no highlights. */
export function standingFailuresOf({ failedCommands, highlights }: Continuation): FailedCommand[] {
  return failedCommands.filter(({ command }) => highlights || isCheck(command));
}

function taskLine({ text, status }: Task): string {
  return oneLine(`[${status.replace("_", " ")}] ${text}`);
}

function failureLine({ command, exitCode, output, editedSince }: FailedCommand): string {
  // Behind a pipe, the exit code is not the check's own.
  const result = exitCode > 0 ? `exited ${exitCode}` : "reported a failure";
  const caveat = editedSince ? " (not run again after later edits)" : "";
  return `\`${keepStart(oneLine(command), 140)}\` ${result}${caveat}` +
    (output ? `: ${causeIn(output)}` : "");
}

/** A test runner ends on totals and timings; the cause is a few lines further up. */
export function causeIn(output: string): string {
  const trouble = output.search(TROUBLE);
  if (trouble < 0) return keepEnd(oneLine(output), 200);
  return keepStart(oneLine(output.slice(output.lastIndexOf("\n", trouble) + 1)), 220);
}
