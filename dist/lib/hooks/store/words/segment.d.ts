export declare const MAX_ENTRIES = 512;
export declare const MAX_WEIGHT = 127;
/** What the index knows of an episode without reading its journal. */
export interface IndexEntry {
    id: string;
    /** The journal's size and time when it was read. */
    stamp: string;
    branch: string | null;
    provider: string;
    startedMs: number;
}
export type Match = "whole" | "start" | "inside";
export declare class SegmentWriter {
    #private;
    readonly entries: IndexEntry[];
    /** No word may hold a tab or a line break. */
    add(entry: IndexEntry, weights: Map<string, number>): void;
    bytes(version: string): Buffer;
}
/** The bytes of a segment, on disk or in memory. What `read` gives is valid until its next call. */
export interface SegmentSource {
    size: number;
    read(start: number, end: number): Buffer;
}
export interface Segment {
    entries: IndexEntry[];
    /** Reports each posting of each word that begins with a key or, with `anywhere`, holds it. */
    find(keys: string[], anywhere: boolean, report: (key: number, entry: number, weight: number, match: Match) => void): void;
}
/** Gives `undefined` for a segment that is damaged, or of another version. */
export declare function readSegment(source: SegmentSource, version?: string): Segment | undefined;
