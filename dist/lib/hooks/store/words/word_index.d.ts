import type { Episode } from "../../episode/episode.js";
import { type Store } from "../store.js";
import { type IndexEntry, type Match } from "./segment.js";
export interface Indexer {
    /** Changes whenever `wordsOf` would give other words. */
    version: number;
    /** Gives each word of an episode with its weight, a whole number above 0. */
    wordsOf(episode: Episode): Map<string, number>;
    onProgress?(done: number, total: number): void;
}
export interface WordIndex {
    entries: IndexEntry[];
    /** For each key, gives every entry's best score among the words that match it, or 0. */
    scores(keys: string[], score: (weight: number, match: Match) => number, anywhere?: boolean): Float32Array[];
}
export declare function withWordIndex<T>(store: Store, indexer: Indexer, use: (index: WordIndex) => T): T;
