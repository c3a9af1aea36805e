import type { Episode } from "../../episode/episode.js";
import type { Query, Term } from "./query.js";
/** What a match counts, by how much of a word it is. */
export declare const QUALITY: {
    whole: number;
    start: number;
    inside: number;
};
export interface WeighedTerm extends Term {
    /** The rarer the term, the more. */
    rarity: number;
    /** It begins no word of the history, so it may be found inside one. */
    anywhere: boolean;
}
export interface Found {
    /** From 0, for the best sentence of the episode. */
    score: number;
    /** The first `needed` of them show every term. */
    matches: {
        field: string;
        excerpt: string;
    }[];
    needed: number;
}
/** Gives `undefined` unless the episode holds every term. */
export declare function findIn(episode: Episode, query: Query, terms: WeighedTerm[]): Found | undefined;
