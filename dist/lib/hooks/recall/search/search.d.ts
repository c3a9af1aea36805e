import { type EpisodeSummary } from "../../episode/views.js";
import { type Filter } from "../filter.js";
import { type Asker } from "./indexer.js";
import { type Found } from "./sentences.js";
export interface SearchHit extends EpisodeSummary {
    /** The sentences that hold the words, the best first. */
    matches: Found["matches"];
}
export interface SearchResult {
    /** `needed` says how many of a hit's matches it takes to show every word. */
    hits: {
        hit: SearchHit;
        needed: number;
    }[];
    hasMore: boolean;
}
/**
 * Finds the episodes that hold all words of `text`, the most relevant first and then the newest.
 * @throws {BadQuestion}
 */
export declare function searchHistory(asker: Asker, text: string, filter: Filter, limit: number): SearchResult;
