import type { StoredTurn } from "../episode/records.js";
import type { EpisodeSummary } from "../episode/views.js";
export interface SearchHit extends EpisodeSummary {
    /** The folder of its project, if all projects were searched. */
    project?: string;
    /** It orders the hits, also those of different projects. */
    score: number;
    /** No turn of it has most of the words, so it may be about something else. */
    weak: boolean;
    /** The sentences that hold the words, the best first. `turn` counts from 1, and a note has none. */
    matches: {
        field: string;
        excerpt: string;
        turn: number | null;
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
    /** What was asked, and the passages of the plan and the answer that concern the target. */
    reasons: Reason[];
}
export interface Reason {
    /** Counted from 1. It may be a turn that led up to those that made the target. */
    turn: number;
    /** `asked`, `plan`, `answer`, or the kind of something else that the person said. */
    field: string;
    excerpt: string;
}
