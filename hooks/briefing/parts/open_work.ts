// The part of a briefing that says what is left: tasks, and checks that still fail.

import { runsCommit } from "../../digest/steps.ts";
import type { EpisodeWithContinuation } from "../../episode/episode.ts";
import type { FailedCommand, Task } from "../../episode/records.ts";
import { keepEnd, keepStart, oneLine } from "../../support/text.ts";
import { ago, type Clock, DAY_MS, msSince } from "../../support/time.ts";
import { type Entry, type Quote, statement } from "../layout.ts";
import { asBlock } from "./quotes.ts";
import type { BriefingContent } from "../select.ts";
import { standingFailuresOf } from "../thread/unfinished.ts";

const TROUBLE = /fail|error|panic|fatal|not ok/i;

export function openWork(
  { isOwn, movement, tasks: open, subject, isOvertaken }: BriefingContent,
  { continuation: work }: EpisodeWithContinuation,
  clock: Clock,
): (Entry | Quote)[] {
  // Later work may have mended a failure.
  const failures = isOvertaken ? [] : standingFailuresOf(work)
    // The person may have made the commit that failed.
    .filter(({ command }) => !movement?.gained || !runsCommit(command));
  if (movement?.kind === "diverged") {
    const hadAny = open.length > 0 || failures.length > 0;
    return [
      statement(hadAny && "Its tasks and failed checks are withheld, as git has diverged since."),
    ];
  }
  const age = msSince(work.lastActiveAt, clock) > DAY_MS
    ? `, ${ago(work.lastActiveAt, clock)}`
    : "";
  return [
    {
      label: `Tasks it left unfinished${age}`,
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
      label: `Checks whose last run failed${age}`,
      items: failures.map(failureLine),
      keep: "last",
      limit: 3,
      width: 420,
    },
    // After a compaction, the model has just been given this summary.
    ...(isOwn ? [] : [{
      label: "From the client's summary, since when more may have been done",
      group: "summary",
      format: asBlock,
    }]),
  ];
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
