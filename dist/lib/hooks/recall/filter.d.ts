import type { Episode } from "../episode/episode.js";
import { type EpisodeFilter, type IndexEntry, type Project, type WordIndex, type Workspace } from "../store/mod.js";
import { type Clock } from "../support/time.js";
import { type Asker } from "./search/indexer.js";
export interface Filter extends EpisodeFilter {
    /** A file that the episode changed, or a folder above it, from the top of the working tree. */
    path?: string;
}
/**
 * Reads a filter as it was typed in `directory`.
 * @throws {BadQuestion}
 */
export declare function parseFilter({ project, clock }: Workspace, directory: string, { branch, provider, since, file }: Partial<Record<"branch" | "provider" | "since" | "file", string>>): Filter;
/** Reads an age such as `90d`. A bare `m` is none, since it may mean minutes or months. */
export declare function ageMs(text: string): number | undefined;
/**
 * Reads an age or an ISO date. A date with no time zone is in UTC, as are all that capture prints.
 * @throws {BadQuestion}
 */
export declare function sinceMs(text: string, clock: Clock): number;
/**
 * Turns a path as it was typed in `directory` into one from the top of the working tree.
 * @throws {BadQuestion} If it leads out of the project.
 */
export declare function projectPath({ root }: Project, directory: string, typed: string): string;
/** Makes a test of an index entry, which is given with its place in the index. */
export declare function passing(index: WordIndex, { branch, provider, sinceMs, path }: Filter): (entry: IndexEntry, place: number) => boolean;
export declare function newestFirst(a: IndexEntry, b: IndexEntry): number;
/** Yields the episodes that pass a filter, newest first. */
export declare function filteredEpisodes(asker: Asker, filter: Filter): Generator<Episode>;
