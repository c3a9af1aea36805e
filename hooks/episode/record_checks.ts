import type { Failure, StepReport } from "../budget/budget.ts";
import type { ProcessIdentity } from "../platform/processes.ts";
import type { Plan, Saying, Tokens, TurnOutcome } from "../providers/transcript/turns.ts";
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
  word,
} from "../support/shape.ts";
import {
  type Author,
  type BudgetSource,
  type Checkpoint,
  type Commit,
  type Continuation,
  type Deleted,
  type FailedCommand,
  FORMAT_VERSION,
  type Highlight,
  type JournalRecord,
  type Recall,
  type RecordBodies,
  type SessionContext,
  type StoredTurn,
  type Task,
} from "./records.ts";

const context: Fields<SessionContext> = {
  worktree: optional(text),
  checkout: optional(text),
  cwd: optional(text),
  branchId: optional(text),
  branch: optional(nullable(text)),
  head: optional(nullable(text)),
  transcript: optional(text),
  headless: optional(flag),
  textOff: optional(flag),
};
const author: Fields<Author> = { author: text, isOwn: flag };
const pulled = optional(shape<Author>(author));
const timing = { ms: number, budgetMs: number };
const commits = list(shape<Commit>({ hash: text, subject: text }));
const changes = {
  commits,
  commitCount: number,
  files: list(text),
  fileCount: number,
};

const BODIES: { [Type in keyof RecordBodies]: Check<RecordBodies[Type]> } = {
  opened: shape({
    ...context,
    provider: text,
    session: text,
    previous: optional(text),
    client: optional(
      shape<ProcessIdentity>({
        pid: number,
        startTicks: optional(text),
        name: optional(text),
        machine: optional(text),
        boot: optional(text),
        pidNamespace: optional(text),
      }),
    ),
    transcriptOffset: optional(number),
    imported: optional(shape({ bytes: number })),
    pulled: optional(shape({ ...author, blob: text })),
    steadyMs: optional(number),
  }),
  started: shape({
    ...timing,
    via: text,
    occasion: text,
    recall: optional(shape<Recall>({ episodes: list(text), closedTasks: list(text) })),
  }),
  moved: shape(context),
  briefed: shape({ via: text, pid: number, from: optional(text) }),
  prompt: shape({ ...timing, via: text, text, cut: optional(flag) }),
  turn_ended: shape({ ...timing, via: text }),
  compacted: shape({
    ...timing,
    via: text,
    failures: list(shape<Failure>({ step: text, kind: word, detail: text, code: optional(text) })),
  }),
  checkpoint: shape({
    ...changes,
    at: time,
    trigger: word<Checkpoint["trigger"]>,
    branch: nullable(text),
    head: nullable(text),
    missingFiles: list(text),
    branchId: context.branchId,
    uncommittedCount: number,
    uncommitted: optional(list(shape({ path: text, modifiedMs: nullable(number) }))),
  }),
  note: shape({
    text,
    branch: context.branch,
    branchId: context.branchId,
    worktree: context.worktree,
    checkout: context.checkout,
    id: optional(text),
    by: optional(word<"person" | "model">),
    pinned: optional(flag),
    pulled,
    steadyMs: optional(number),
  }),
  note_removed: shape({ id: text, pulled }),
  ended: shape({
    ...context,
    outcome: oneOf("ended", "interrupted"),
    reason: nullable(text),
    pid: number,
    budgetMs: number,
  }),
  reopened: shape({}),
  turns: shape({
    turns: list(shape<StoredTurn>({
      at: text,
      asked: nullable(text),
      said: list(shape<Saying>({ kind: word, text, question: optional(text) })),
      outcome: word,
      answer: nullable(text),
      plan: nullable(shape<Plan>({ text, approved: flag })),
      files: list(text),
      commits,
      pullRequests: list(text),
      commands: list(shape({ command: text, exitCode: nullable(number) })),
      fingerprints: optional(list(shape({ path: text, lines: text }))),
    })),
  }),
  fingerprints: shape({ files: list(shape({ path: text, lines: text, turnAt: optional(text) })) }),
  continuation: shape({
    ...changes,
    at: time,
    title: optional(nullable(text)),
    highlights: optional(list(shape<Highlight>({
      part: word,
      passage: number,
      line: number,
      order: number,
      marker: optional(text),
      text,
      rank: number,
      under: optional(number),
    }))),
    lastOutcome: optional(nullable(word<TurnOutcome>)),
    planApproved: optional(flag),
    pullRequests: optional(list(text)),
    finishedTasks: optional(list(text)),
    isAside: optional(flag),
    goal: nullable(text),
    latestPrompts: list(text),
    lastAnswer: nullable(text),
    failedCommands: list(
      shape<FailedCommand>({
        command: text,
        exitCode: number,
        output: text,
        editedSince: optional(flag),
      }),
    ),
    tasks: list(shape<Task>({ text, status: word })),
    summary: nullable(text),
    model: nullable(text),
    tokens: nullable(shape<Tokens>({ input: number, output: number })),
    transcript: shape<Continuation["transcript"]>({
      status: word,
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
    budgetSource: optional(word<BudgetSource>),
    reserveMs: number,
    steps: list(shape<StepReport>({
      step: text,
      startMs: number,
      ms: number,
      status: word,
      detail: optional(text),
      code: optional(text),
    })),
  }),
  deleted: shape({ episode: text, openedAt: time, cause: word<Deleted["cause"]>, pulled }),
  withheld: shape({ before: time }),
};

/** Whether a line is a record that this release knows, with all the fields that it needs. */
export function isRecord(line: JsonObject): line is JsonObject & JournalRecord {
  const { v, type, at } = line;
  return v === FORMAT_VERSION && isKnownType(type) && time(at) && BODIES[type](line);
}

export function isKnownType(type: unknown): type is keyof RecordBodies {
  return text(type) && Object.hasOwn(BODIES, type);
}
