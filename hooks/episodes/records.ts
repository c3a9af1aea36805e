// The journal's format. docs/storage.md describes it for readers of the files.

import type { Failure, StepReport } from "../budget/budget.ts";
import type { FailedCommand, Task, Tokens } from "../providers/activity.ts";
import type { TranscriptStatus } from "../providers/transcripts.ts";

export const FORMAT_VERSION = 1;

/** The process whose death ends a session. */
export interface Client {
  pid: number;
  /** When it began, in the kernel's ticks. A later process with the same pid has other ticks. */
  startTicks?: string;
}

/** Where a session stands. `opened` has it all; `moved` and `ended` have what changed. */
export interface Context {
  worktree?: string;
  cwd?: string;
  branch?: string | null;
  head?: string | null;
  transcript?: string;
  headless?: boolean;
  /** Prompt and answer text is not to be stored. */
  textOff?: boolean;
}

/** How long a hook had taken when it wrote its last record, and how long it had. */
export interface Timing {
  ms: number;
  budgetMs: number;
}

/** Which installed hook wrote a record. Two that report one event have different values. */
export interface Source {
  via: string;
}

export interface Commit {
  hash: string;
  subject: string;
}

/** The git state at a moment. The lists are bounded; the counts are not. */
export interface Checkpoint {
  at: string;
  trigger: "compact" | "end";
  branch: string | null;
  head: string | null;
  /** Made since the episode began, newest first. */
  commits: Commit[];
  commitCount: number;
  /** Changed since the episode began, committed or not. */
  files: string[];
  fileCount: number;
  /** Deleted and not committed. A file that is gone cannot tell when it went. */
  missingFiles: string[];
  /** Files that differ from HEAD, whoever changed them. */
  uncommittedCount: number;
}

/** What the next session needs to know. */
export interface Continuation {
  at: string;
  goal: string | null;
  /** The last things asked after the goal, oldest first. */
  latestPrompts: string[];
  lastAnswer: string | null;
  files: string[];
  fileCount: number;
  commits: Commit[];
  commitCount: number;
  failedCommands: FailedCommand[];
  tasks: Task[];
  /** The client's own, from its last compaction. */
  summary: string | null;
  model: string | null;
  tokens: Tokens | null;
  transcript: { status: TranscriptStatus; truncated: boolean };
  /** `minor` is small talk or one headless prompt, with nothing changed; `none` is no prompt. */
  weight: "work" | "minor" | "none";
  lastActiveAt: string;
  /** The episode in which this work was first asked for, if that is another. */
  continues: string | null;
  /** Written by a later hook, and not by the episode's own end. */
  completedLater?: boolean;
}

export interface Opened extends Context {
  /** A provider, perhaps of a later release, or `manual` for a note left where no session had been. */
  provider: string;
  session: string;
  previous?: string;
  client?: Client;
  transcriptOffset?: number;
}

export interface Started extends Source, Timing {
  occasion: string;
}

/** A claim on delivering a briefing. */
export interface Briefed extends Source {
  pid: number;
  from?: string;
}

export interface Prompt extends Source, Timing {
  text: string;
  cut?: boolean;
}

export interface Note extends Pick<Context, "branch" | "worktree"> {
  text: string;
}

export interface Compacted extends Source, Timing {
  failures: Failure[];
}

export interface Ended extends Context {
  outcome: "ended" | "interrupted";
  reason: string | null;
  /** The process that wrote this, and has `budgetMs` to finish the episode. */
  pid: number;
  budgetMs: number;
}

export interface Sealed extends Timing {
  budgetSetBy: string;
  reserveMs: number;
  steps: StepReport[];
}

export interface RecordBodies {
  opened: Opened;
  started: Started;
  moved: Context;
  briefed: Briefed;
  prompt: Prompt;
  compacted: Compacted;
  checkpoint: Checkpoint;
  note: Note;
  ended: Ended;
  continuation: Continuation;
  sealed: Sealed;
}

export type RecordOf<Type extends keyof RecordBodies> =
  & { type: Type; at: string }
  & RecordBodies[Type];

/** One line of a journal. */
export type JournalRecord = { [Type in keyof RecordBodies]: RecordOf<Type> }[keyof RecordBodies];
