import type { Episode } from "../episode/episode.js";
import { type ReadOptions, type Store } from "./store.js";
export declare class UnknownEpisode extends Error {
}
export interface EpisodeFilter {
    branch?: string;
    provider?: string;
    /** The episode began at this time or later. */
    sinceMs?: number;
}
/** Yields episodes newest first, and reads only as many journals as the caller takes. */
export declare function episodesOf(store: Store, filter?: EpisodeFilter): Generator<Episode>;
/** Yields every episode in no order, also those that the index lacks. */
export declare function allEpisodes(store: Store, options?: ReadOptions): Generator<Episode>;
/**
 * Finds the episode that `reference` names: a unique prefix of its id, or `last`.
 * @throws If it names none, or several.
 */
export declare function findEpisode(store: Store, reference: string): Episode;
