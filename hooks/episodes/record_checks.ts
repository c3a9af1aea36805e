import type { Failure, StepReport } from "../budget/budget.ts";
import type { FailedCommand, Task, Tokens } from "../providers/activity.ts";
import type { JsonObject } from "../support/json.ts";
import {
  type Check,
  type Fields,
  flag,
  list,
  nullable,
  number,
  oneOf,
  optional,
  shape,
  text,
  time,
} from "../support/shape.ts";
import { PROVIDERS } from "../timeouts.ts";
import {
  type Client,
  type Commit,
  type Context,
  FORMAT_VERSION,
  type JournalRecord,
  type RecordBodies,
} from "./records.ts";

const KINDS = ["budget_skipped", "budget_exceeded", "terminated", "failed"] as const;

const context: Fields<Context> = {
  worktree: optional(text),
  cwd: optional(text),
  branch: optional(nullable(text)),
  head: optional(nullable(text)),
  transcript: optional(text),
  headless: optional(flag),
  textOff: optional(flag),
};
const timing = { ms: number, budgetMs: number };
const changes = {
  commits: list(shape<Commit>({ hash: text, subject: text })),
  commitCount: number,
  files: list(text),
  fileCount: number,
};

const BODIES: { [Type in keyof RecordBodies]: Check<RecordBodies[Type]> } = {
  opened: shape({
    ...context,
    provider: oneOf(...PROVIDERS, "manual"),
    session: text,
    previous: optional(text),
    client: optional(shape<Client>({ pid: number, startTicks: optional(text) })),
    transcriptOffset: optional(number),
  }),
  started: shape({ ...timing, via: text, occasion: text }),
  moved: shape(context),
  briefed: shape({ via: text, pid: number, from: optional(text) }),
  prompt: shape({ ...timing, via: text, text, cut: optional(flag) }),
  compacted: shape({
    ...timing,
    via: text,
    failures: list(shape<Failure>({ step: text, kind: oneOf(...KINDS), detail: text })),
  }),
  checkpoint: shape({
    ...changes,
    at: time,
    trigger: oneOf("compact", "end"),
    branch: nullable(text),
    head: nullable(text),
    missingFiles: list(text),
    uncommittedCount: number,
  }),
  note: shape({ text, branch: context.branch, worktree: context.worktree }),
  ended: shape({
    ...context,
    outcome: oneOf("ended", "interrupted"),
    reason: nullable(text),
    pid: number,
    budgetMs: number,
  }),
  continuation: shape({
    ...changes,
    at: time,
    goal: nullable(text),
    latestPrompts: list(text),
    lastAnswer: nullable(text),
    failedCommands: list(shape<FailedCommand>({ command: text, exitCode: number, output: text })),
    tasks: list(shape<Task>({ text, status: oneOf("pending", "in_progress") })),
    summary: nullable(text),
    model: nullable(text),
    tokens: nullable(shape<Tokens>({ input: number, output: number })),
    transcript: shape({
      status: oneOf("read", "missing", "late", "unrecognised"),
      truncated: flag,
    }),
    weight: oneOf("work", "minor", "none"),
    lastActiveAt: time,
    continues: nullable(text),
    completedLater: optional(flag),
  }),
  sealed: shape({
    ...timing,
    budgetSetBy: text,
    reserveMs: number,
    steps: list(shape<StepReport>({
      step: text,
      startMs: number,
      ms: number,
      status: oneOf("done", ...KINDS),
      detail: optional(text),
    })),
  }),
};

/** Whether a line is a record that this release knows, whole. */
export function isRecord(line: JsonObject): line is JsonObject & JournalRecord {
  const type = line.type as keyof RecordBodies;
  return line.v === FORMAT_VERSION && text(type) && Object.hasOwn(BODIES, type) && time(line.at) &&
    BODIES[type](line);
}
