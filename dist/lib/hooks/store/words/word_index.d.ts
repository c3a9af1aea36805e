import type { Episode } from "../../episode/episode.js";
import { type Store } from "../store.js";
import { type IndexEntry, type Match } from "./segment.js";
export interface Indexer {
    /** Changes whenever the words or their keys do. */
    version: number;
    /** Reports each word of an episode with a weight, which is a whole number from 0. */
    readWords(episode: Episode, report: (word: string, weight: number) => void): void;
    keysOf(word: string): string[];
    onProgress?(done: number, total: number): void;
}
export interface WordIndex {
    entries: IndexEntry[];
    /** For each key, gives every entry's best score among the keys that match it, or 0. */
    scores(keys: string[], score: (weight: number, match: Match) => number, anywhere?: boolean): Float32Array[];
}
export declare function withWordIndex<T>(store: Store, indexer: Indexer, use: (index: WordIndex) => T): T;
