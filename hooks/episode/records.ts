// The journal's format. docs/storage.md describes it for readers of the files.

import type { Failure, StepReport } from "../budget/budget.ts";
import type { ProcessIdentity } from "../platform/processes.ts";
import type { BudgetSource } from "../providers/end_budget.ts";
import type {
  Plan,
  Saying,
  Tokens,
  TranscriptStatus,
  TurnOutcome,
} from "../providers/transcript/turns.ts";

export const FORMAT_VERSION = 1;

export type { BudgetSource };

/** Where a session stands. `opened` has what was known then; `moved` and `ended` have those that changed. */
export interface SessionContext {
  worktree?: string;
  /** Git's own name for the worktree, which is `.` for the main one. */
  checkout?: string;
  cwd?: string;
  branch?: string | null;
  /** Tells the branch from others that had its name. It is recorded whenever the name is. */
  branchId?: string;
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

/** Which installed hook wrote a record. Two hooks that report one event differ in `via`. */
export interface Source {
  via: string;
}

export interface Commit {
  hash: string;
  subject: string;
}

/** The git state at a moment. The lists are cut short, and the counts say how many there were. */
export interface Checkpoint {
  at: string;
  trigger: "compact" | "end";
  branch: string | null;
  branchId?: string;
  head: string | null;
  /** The commits made since the episode began, newest first. */
  commits: Commit[];
  commitCount: number;
  /** The files changed since the episode began, committed or not. */
  files: string[];
  fileCount: number;
  /** Uncommitted deletions. capture cannot tell when a file was deleted, so it lists these apart. */
  missingFiles: string[];
  /** How many files differ from HEAD, whoever changed them. */
  uncommittedCount: number;
  /** The first of those, each with its modification time, or null if it is deleted. */
  uncommitted?: { path: string; modifiedMs: number | null }[];
}

export interface Task {
  text: string;
  status: "pending" | "in_progress";
}

export interface FailedCommand {
  command: string;
  /** It is 0 if a pipe hid the failure, and -1 if the transcript has no exit code. */
  exitCode: number;
  output: string;
  /** Source files were edited after the run, and it was not repeated. */
  editedSince?: boolean;
}

/** One request of the person, and what came of it. Its texts are null with prompts off. */
export interface StoredTurn {
  at: string;
  asked: string | null;
  /** What else the person wrote or chose during the turn. */
  said: Saying[];
  outcome: TurnOutcome;
  /** The model's final answer or, if its whole result was a plan, that plan. */
  answer: string | null;
  plan: Plan | null;
  /** The project's files that the model's tools edited, the latest first. */
  files: string[];
  commits: Commit[];
  pullRequests: string[];
  /** The turn's last commands. The exit code is null if the transcript does not have it. */
  commands: { command: string; exitCode: number | null }[];
  /** What its edits added to those files, as far as the transcript shows. Only the journal has it. */
  fingerprints?: FileFingerprints[];
}

export interface FileFingerprints {
  path: string;
  /** Four characters for each added line, in order. */
  lines: string;
}

/** A sentence that a briefing may quote. */
export interface Highlight {
  /** Where it is from: the person, a plan, an earlier or the last answer, or the client's summary. */
  part: "said" | "plan" | "earlier" | "answer" | "summary";
  /** The sentences of one prompt or answer share `passage`, and those of one paragraph `line`. */
  passage: number;
  line: number;
  /** Its place among all the episode's sentences, chosen or not. */
  order: number;
  /** What makes its line a list item. */
  marker?: string;
  text: string;
  /** The higher, the sooner it is chosen. */
  rank: number;
  /** The `order` of the heading that must be quoted with it. */
  under?: number;
}

/** What the next session needs to know. Release 0.1.0 wrote none of the optional fields but the last. */
export interface Continuation {
  at: string;
  title?: string | null;
  highlights?: Highlight[];
  /** How the turn ended with which the work stopped. */
  lastOutcome?: TurnOutcome | null;
  /** Whether the person approved the latest plan. It is absent if there was none. */
  planApproved?: boolean;
  pullRequests?: string[];
  /** The tasks that its model ticked off or dropped. They may be those of an earlier episode. */
  finishedTasks?: string[];
  /** It changed nothing and left nothing: it was one question, or a review beside other work. */
  isAside?: boolean;
  /** The first request that says something. */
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
  /** The client's own summary, from its last compaction. */
  summary: string | null;
  model: string | null;
  tokens: Tokens | null;
  transcript: { status: TranscriptStatus; truncated: boolean };
  /** `minor` is small talk or one headless prompt, with nothing changed; `none` is no prompt. */
  weight: "work" | "minor" | "none";
  lastActiveAt: string;
  /** The episode in which this work was first asked for, if that is another. */
  continues: string | null;
  /** A later hook wrote this, and not the episode's own end. */
  completedLater?: boolean;
}

export interface Opened extends SessionContext {
  /** A provider, perhaps of a later release, or `manual` for a note left where no session had been. */
  provider: string;
  session: string;
  /** The episode that this one resumes. */
  previous?: string;
  /** The client's process. Once it is gone, the session is over. */
  client?: ProcessIdentity;
  /** Where this episode begins in the session's transcript, in bytes. */
  transcriptOffset?: number;
  /** The time by the store's steady clock. */
  steadyMs?: number;
  /** `import` made the episode, when the transcript had this size. No hook ran for it. */
  imported?: { bytes: number };
  /** It was recorded in another clone. `blob` is git's name for the file that it came from. */
  pulled?: Author & { blob: string };
}

/** Who made something that came from another clone. */
export interface Author {
  /** That clone's `user.email`. */
  author: string;
  /** This clone had the same address when it pulled. */
  isOwn: boolean;
}

export interface Started extends Source, Timing {
  occasion: string;
  recall?: Recall;
}

/** What a start passes on about the thread's older episodes. It holds none of their words. */
export interface Recall {
  /** The ids of those that are worth reading again, the most valuable first. */
  episodes: string[];
  /** The keys of their tasks that are no longer open. */
  closedTasks: string[];
}

/** A start hook's claim to deliver the briefing. Of several hooks, the first to claim delivers. */
export interface Briefed extends Source {
  pid: number;
  from?: string;
}

export interface Prompt extends Source, Timing {
  text: string;
  cut?: boolean;
}

/** Release 0.1.0 wrote only the text, the branch and the worktree. */
export interface NoteBody
  extends Pick<SessionContext, "branch" | "branchId" | "worktree" | "checkout"> {
  text: string;
  id?: string;
  by?: "person" | "model";
  /** It holds on every branch. */
  pinned?: boolean;
  steadyMs?: number;
  pulled?: Author;
}

export interface Compacted extends Source, Timing {
  failures: Failure[];
}

export interface Ended extends SessionContext {
  outcome: "ended" | "interrupted";
  reason: string | null;
  /** The process that wrote this, and has `budgetMs` to finish the episode. */
  pid: number;
  budgetMs: number;
}

export interface Sealed extends Timing {
  /** The same as `budgetSource`, except that a variable is given by its name. */
  budgetSetBy: string;
  budgetSource?: BudgetSource;
  reserveMs: number;
  steps: StepReport[];
}

/** An episode was deleted. Its id may be used again, so `openedAt` is needed to identify it. */
export interface Deleted {
  episode: string;
  openedAt: string;
  cause: "forget" | "prune";
  pulled?: Author;
}

/** What the session's transcript holds from before this time must never be read again. */
export interface Withheld {
  before: string;
}

export interface RecordBodies {
  opened: Opened;
  started: Started;
  moved: SessionContext;
  briefed: Briefed;
  prompt: Prompt;
  turn_ended: Source & Timing;
  compacted: Compacted;
  checkpoint: Checkpoint;
  note: NoteBody;
  note_removed: { id: string; pulled?: Author };
  ended: Ended;
  /** The client went on working by itself after its end, so that end is void. */
  reopened: Record<never, never>;
  turns: { turns: StoredTurn[] };
  /** What files gained that commands may have changed. `turnAt` is the turn whose command names one. */
  fingerprints: { files: (FileFingerprints & { turnAt?: string })[] };
  continuation: Continuation;
  sealed: Sealed;
  // These two stand only in a session's deletion journal.
  deleted: Deleted;
  withheld: Withheld;
}

export type RecordOf<Type extends keyof RecordBodies> =
  & { type: Type; at: string }
  & RecordBodies[Type];

/** One line of a journal. */
export type JournalRecord = { [Type in keyof RecordBodies]: RecordOf<Type> }[keyof RecordBodies];
