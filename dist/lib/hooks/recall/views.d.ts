import type { StoredTurn } from "../episode/records.js";
import type { EpisodeSummary } from "../episode/views.js";
export interface SearchHit extends EpisodeSummary {
    /** The sentences that hold the words, the best first. */
    matches: {
        field: string;
        excerpt: string;
    }[];
}
export type Certainty = "certain" | "likely" | "possible";
/** An episode behind a line, a file or a commit. */
export interface Origin extends EpisodeSummary {
    certainty: Certainty;
    /** What the certainty rests on, as a sentence. */
    evidence: string;
    /** The turns that made it. It is empty if the turn cannot be told. */
    turns: StoredTurn[];
}
