import type { JournalRecord } from "../../episode/records.js";
/**
 * How much of the conversation is read: `ends` is the first and the last prompt, and `latest` is the
 * first prompt, the latest ones and the turns.
 */
export type ConversationPart = "none" | "ends" | "latest";
type Span = [start: number, end: number];
export interface Outline {
    /** The journal's first bytes, which say when it was opened. A deleted episode's id may be used again. */
    journal: string;
    /** The outline covers the journal up to this offset. */
    size: number;
    /** The first prompt, and the latest ones. */
    prompts: Span[];
    turns?: Span;
    others: Span[];
}
/** Where the outline of one journal is kept. */
export interface OutlineFile {
    read(): string;
    write?(text: string): void;
}
export declare function readPartly(path: string, part: ConversationPart, file: OutlineFile): JournalRecord[];
export {};
