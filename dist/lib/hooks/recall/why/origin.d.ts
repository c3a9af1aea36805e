import type { Episode } from "../../episode/episode.js";
import type { StoredTurn } from "../../episode/records.js";
import { type EpisodeSummary } from "../../episode/views.js";
import type { Workspace } from "../../store/mod.js";
export declare const CERTAINTIES: readonly ["certain", "likely", "possible"];
export type Certainty = (typeof CERTAINTIES)[number];
/** An episode behind a line, a file or a commit. These fields are public. */
export interface Origin extends EpisodeSummary {
    certainty: Certainty;
    /** What the certainty rests on, as a sentence. */
    evidence: string;
    /** The turns that made it. It is empty if the turn cannot be told. */
    turns: StoredTurn[];
}
export interface Claim {
    episode: Episode;
    certainty: Certainty;
    evidence: string;
    /** The turns' places in the episode. */
    turns: number[];
}
export interface Answer {
    claims: Claim[];
    /** What to say if there is no claim. */
    otherwise: string;
}
export declare function originOf({ episode, certainty, evidence, turns }: Claim, workspace: Workspace): Origin;
export declare function surestFirst(a: Claim, b: Claim): number;
/** Gives the places of the turns that pass `test`. */
export declare function turnsWhere(episode: Episode, test: (turn: StoredTurn) => unknown): number[];
/** Gives the place of the turn that was the latest at a time, in a list. */
export declare function turnAtTime(episode: Episode, ms: number): number[];
