export declare const WEIGHT_BITS = 7;
export declare const MAX_WEIGHT = 127;
export declare const MAX_ENTRIES = 512;
/** What the index knows of an episode without reading its journal. */
export interface IndexEntry {
    id: string;
    /** The journal's size and time when it was read. */
    size: number;
    modifiedMs: number;
    branch: string | null;
    provider: string;
    startedMs: number;
}
export type Match = "whole" | "start" | "inside";
/** The bytes of a segment, on disk or in memory. What `read` gives is valid until its next call. */
export interface SegmentSource {
    size: number;
    read(start: number, end: number): Buffer;
}
export interface Segment {
    entries: IndexEntry[];
    /** Reports each posting of each key that begins with a wanted one or, with `anywhere`, holds it. */
    find(wanted: string[], anywhere: boolean, report: (wanted: number, entry: number, weight: number, match: Match) => void): void;
}
export declare function segmentBytes(version: string, entries: IndexEntry[], lines: string[], postings: Uint16Array): Buffer;
/** Gives `undefined` for a segment that is damaged, or of another version. */
export declare function readSegment(source: SegmentSource, version?: string): Segment | undefined;
