import { type Episode } from "./episode.js";
import type { Store } from "./store.js";
export interface EpisodeFilter {
    branch?: string;
    provider?: string;
}
/** Newest first, reading only as many journals as the caller takes. */
export declare function episodesOf(store: Store, filter?: EpisodeFilter): Generator<Episode>;
export declare function take<T>(items: Iterable<T>, limit: number): T[];
/**
 * The episode that `reference` names: a unique prefix of its id, or `last`.
 * @throws If it names none, or several.
 */
export declare function findEpisode(store: Store, reference: string): Episode;
/** Deletes an episode, and sees to it that its words are not read back from the transcript. */
export declare function deleteEpisode(store: Store, episode: Episode): void;
/** The finished resumes of the episode's session since, which took over what it left standing. */
export declare function heirsOf(store: Store, { id, opened }: Episode): Episode[];
/** The closed episodes in which nothing has happened, and no note was left, since `timeMs`. */
export declare function closedBefore(store: Store, timeMs: number): Generator<Episode>;
