import type { BriefingView } from "../briefing/view.js";
import { type EpisodeDetail, type EpisodeSummary } from "../episode/views.js";
import type { Origin, SearchHit } from "./views.js";
export interface ListOptions {
    branch?: string;
    provider?: string;
    /** Only episodes active since this age or date, as in `3d` or `2026-03-01`. */
    since?: string;
    /** Only episodes active until this age or date. A day counts to its end. */
    until?: string;
    /** Only episodes that changed this file, or one in this folder. It counts from `directory`. */
    file?: string;
    /** Any directory of the repository. Default: the current one. */
    directory?: string;
    /** Default: all. */
    limit?: number;
}
export interface SearchOptions extends ListOptions {
    /** Only episodes that have all the words. */
    exact?: boolean;
}
export interface BriefOptions extends Pick<ListOptions, "directory"> {
    /** Brief on this branch's thread. */
    branch?: string;
    /** Brief on this episode, and on its thread up to it. */
    from?: string;
}
/**
 * Lists a repository's episodes, newest first.
 * @throws {TypeError} If an option is unknown or of the wrong type.
 */
export declare function listEpisodes(options?: ListOptions): EpisodeSummary[];
/**
 * Reads one episode, by a unique prefix of its id, or `last`.
 * @throws {TypeError} If an argument is of the wrong type.
 * @throws If `reference` names none, or several.
 */
export declare function readEpisode(reference: string, options?: {
    directory?: string;
}): EpisodeDetail;
/**
 * Finds the episodes that best answer `query`, by any of its words. Words in double quotes are a phrase.
 * @throws {TypeError} If an argument is of the wrong type.
 * @throws {BadQuestion} If the query is empty or too long, or a filter makes no sense.
 */
export declare function search(query: string, options?: SearchOptions): SearchHit[];
/**
 * Finds the episodes and turns behind a file, a `file:line` or a commit.
 * @throws {TypeError} If an argument is of the wrong type.
 * @throws {BadQuestion} If there is no such file, line or commit.
 */
export declare function why(target: string, options?: Pick<ListOptions, "directory" | "limit">): Promise<Origin[]>;
/**
 * Gives the briefing that a session would get if it started now.
 * @throws {TypeError} If an option is unknown or of the wrong type.
 * @throws If `from` names no episode, or several.
 */
export declare function brief(options?: BriefOptions): Promise<BriefingView>;
