import { type JournalRecord } from "../episode/records.js";
export interface AppendOptions {
    /** Wait until the records are on disk. */
    sync?: boolean;
    /** Make the file if it is missing. It is off by default, so that no late append revives a deleted one. */
    create?: boolean;
}
/** Adds records in one write, which the system keeps apart from other processes' appends. */
export declare function appendRecords(path: string, records: JournalRecord[], { sync, create }?: AppendOptions): void;
export interface ReadOptions {
    /** Leave prompts and turns unparsed. They are nearly all of a long journal. */
    skipConversation?: boolean;
}
/** Reads a journal's records, and skips each line that is torn or unknown. */
export declare function readRecords(path: string, { skipConversation }?: ReadOptions): JournalRecord[];
