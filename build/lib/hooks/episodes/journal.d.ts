import { type JournalRecord } from "./records.js";
export interface AppendOptions {
    /** Wait until the records are on disk. */
    sync?: boolean;
}
/**
 * Adds records in one write, which the system keeps apart from other processes' appends. Only an
 * `opened` record creates the file, so that a late hook cannot revive a deleted episode.
 */
export declare function appendRecords(path: string, records: JournalRecord[], { sync }?: AppendOptions): void;
export interface ReadOptions {
    /** Leave prompts unparsed. They are nearly all of a long journal. */
    skipPrompts?: boolean;
}
/** The records that can be read. A torn, foreign or newer line costs that line alone. */
export declare function readRecords(path: string, { skipPrompts }?: ReadOptions): JournalRecord[];
