import type { Checkpoint, Continuation, RecordOf, SessionContext } from "./records.js";
/** All that a journal says, with each event in it once. */
export interface Episode extends SessionContext {
    id: string;
    opened: RecordOf<"opened">;
    /** The time of the session's own last event. */
    lastSeenAt: string;
    starts: RecordOf<"started">[];
    briefings: RecordOf<"briefed">[];
    prompts: RecordOf<"prompt">[];
    compactions: RecordOf<"compacted">[];
    checkpoints: Checkpoint[];
    notes: RecordOf<"note">[];
    ended?: RecordOf<"ended">;
    continuation?: Continuation;
    sealed?: RecordOf<"sealed">;
}
export type EpisodeWithContinuation = Episode & {
    continuation: Continuation;
};
