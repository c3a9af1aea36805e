import type { Deadline } from "../../budget/deadline.js";
/** Something that the person wrote or chose. */
export interface Saying {
    /**
     * A `request` begins a turn, and an `interjection` is typed while the model works. A `choice`
     * answers the model's question, and `feedback` comes with a rejected tool call or plan.
     */
    kind: "request" | "interjection" | "choice" | "feedback";
    text: string;
    /** The model's question, for a choice. */
    question?: string;
}
/** `refused` is an error of the model's service. `unknown` is a turn that only the journal has. */
export type TurnOutcome = "answered" | "interrupted" | "refused" | "unanswered" | "unknown";
export interface Plan {
    text: string;
    approved: boolean;
}
export interface Edit {
    kind: "edit";
    path: string;
    /** Those of the lines that it added. They are absent if the transcript does not have the text. */
    fingerprints?: string;
}
export interface Run {
    kind: "run";
    command: string;
    /** `running` also covers a command that was sent to the background and never heard of again. */
    state: "running" | "finished";
    /** Absent if the transcript does not have it. After a signal it is 128 plus its number. */
    exitCode?: number;
    output: string;
}
/** A change to the model's task list. A field that is absent stays as it was. */
export interface TaskChange {
    kind: "task";
    id: unknown;
    text?: string;
    status?: string;
}
/** The model replaces its whole task list with the changes that follow. */
export interface TaskReset {
    kind: "reset";
}
export type Deed = (Edit | Run | TaskChange | TaskReset) & {
    at?: string;
    bySubagent?: boolean;
};
/** One request of the person, and what came of it. */
export interface Turn {
    at?: string;
    /** The time of the model's last message or tool call. */
    lastAt?: string;
    /** The turn belongs to an earlier episode of the same session. */
    isEarlier: boolean;
    /** Empty if the turn began before the part of the transcript that was read. */
    said: Saying[];
    outcome: TurnOutcome;
    answer?: string;
    /** The model's last words in a turn that has no answer. */
    remark?: string;
    /** Answers after which the client woke the model again, as when a background task ended. */
    interimAnswers: string[];
    plan?: Plan;
    deeds: Deed[];
    pullRequests: string[];
    /** The client's summary of the session, if it compacted during this turn. */
    summary?: string;
    /** The client's short account for a person who was away after this turn. */
    recap?: string;
}
export interface Tokens {
    /** Cached input is included. */
    input: number;
    output: number;
}
/** `late` means that the client had yet to write its last lines. */
export type TranscriptStatus = "read" | "missing" | "late" | "unrecognised";
export interface Transcript {
    status: TranscriptStatus;
    /** Only the end of the transcript was read. */
    truncated: boolean;
    turns: Turn[];
    /** The turns that the person took back. If the client erased them, one without words spans them. */
    rewound: Turn[];
    /** The name that the person or the client gave the session. */
    title?: string;
    model?: string;
    /** This episode's usage, its subagents' included. */
    tokens?: Tokens;
    /** Nobody was at the keyboard. */
    headless?: boolean;
    /** The client says that a turn has begun and not ended. */
    busy?: boolean;
    /** The client has written all that it had. */
    flushed?: boolean;
}
export declare const NO_TRANSCRIPT: Transcript;
export interface TranscriptSource {
    path: string;
    /** Where this episode begins in the file. If that is unknown, its time of beginning tells. */
    offset: number | undefined;
    /** Whatever is not stamped with this time or a later one is withheld. */
    earliest: string | undefined;
    /** When this episode began. */
    startedAt: string;
    /** When the client last went on working after an end. Its earlier ends do not count. */
    reopenedAt?: string;
    /** Lists the other files that the session's earlier episodes had as transcript, the latest first. */
    earlierPaths(): string[];
}
export type TranscriptReader = (source: TranscriptSource, deadline: Deadline) => Transcript;
