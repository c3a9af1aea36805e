import { type EpisodeDetail, type EpisodeSummary } from "../episode/views.js";
import { type EpisodeFilter } from "../store/mod.js";
export interface ListOptions extends EpisodeFilter {
    /** Any directory of the repository. Default: the current one. */
    directory?: string;
    /** Default: all. */
    limit?: number;
}
/** Lists a repository's episodes, newest first. */
export declare function listEpisodes(options?: ListOptions): EpisodeSummary[];
/**
 * Reads one episode, by a unique prefix of its id, or `last`.
 * @throws If `reference` names none, or several.
 */
export declare function readEpisode(reference: string, options?: {
    directory?: string;
}): EpisodeDetail;
