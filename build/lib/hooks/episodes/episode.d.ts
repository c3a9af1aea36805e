import type { Checkpoint, Context, Continuation, JournalRecord, RecordOf } from "./records.js";
/** All that a journal says, with repeats taken out. */
export interface Episode extends Context {
    id: string;
    opened: RecordOf<"opened">;
    /** The time of the last thing that the session itself said. */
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
export declare const CONTEXT_FIELDS: ["worktree", "cwd", "branch", "head", "transcript", "headless", "textOff"];
export declare function shortId(id: string): string;
/** Folds a journal's records. Nothing comes of none. */
export declare function foldEpisode(id: string, records: JournalRecord[]): Episode | undefined;
export declare function applyRecord(episode: Episode, record: JournalRecord): void;
/** The first end counts, except that the provider's own word replaces a recovery's guess. */
export declare function supersedes({ outcome }: Pick<RecordOf<"ended">, "outcome">, known: RecordOf<"ended"> | undefined): boolean;
export declare function repeatsLastCheckpoint(episode: Episode, checkpoint: Checkpoint): boolean;
