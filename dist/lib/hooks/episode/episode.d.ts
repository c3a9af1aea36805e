import type { Turn } from "../providers/transcript/turns.js";
import type { Checkpoint, Continuation, Cursor, RecordOf, SessionContext } from "./records.js";
/** All that a journal says, with each event in it once. */
export interface Episode extends SessionContext {
    id: string;
    opened: RecordOf<"opened">;
    /** The time of the session's own last event. */
    lastSeenAt: string;
    /** When the client last went on working after an end. */
    reopenedAt?: string;
    starts: RecordOf<"started">[];
    briefings: RecordOf<"briefed">[];
    recalls: RecordOf<"recalled">[];
    prompts: RecordOf<"prompt">[];
    turnEnds: RecordOf<"turn_ended">[];
    compactions: RecordOf<"compacted">[];
    checkpoints: Checkpoint[];
    /** Those that were removed are not among them. */
    notes: Note[];
    ended?: RecordOf<"ended">;
    /** Those that its transcript has shown. conversation.ts adds what only the hooks were told. */
    turns: Turn[];
    cursor?: Cursor;
    /** Those of the session's latest secrets. */
    traces?: string[];
    rewinds: RecordOf<"rewound">[];
    fingerprints?: RecordOf<"fingerprints">["files"];
    continuation?: Continuation;
    /** Turns have been taken back or erased since the continuation was written. */
    isOutdated?: boolean;
    sealed?: RecordOf<"sealed">;
}
export type EpisodeWithContinuation = Episode & {
    continuation: Continuation;
};
export type Note = RecordOf<"note"> & {
    id: string;
};
