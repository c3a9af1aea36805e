import process from "node:process";
import { storeAt } from "./adoption.ts";
import { type EpisodeFilter, episodesOf, findEpisode, take } from "./history.ts";
import { findPlace } from "./place.ts";
import { detailOf, type EpisodeDetail, type EpisodeSummary, summaryOf } from "./views.ts";

export interface ListOptions extends EpisodeFilter {
  /** Any directory of the repository. Default: the current one. */
  directory?: string;
  /** Default: all. */
  limit?: number;
}

/** A repository's episodes, newest first. */
export function listEpisodes(options: ListOptions = {}): EpisodeSummary[] {
  const { directory = process.cwd(), limit = Infinity } = options;
  return take(episodesOf(storeAt(findPlace(directory)), options), limit).map(summaryOf);
}

/**
 * One episode, by a unique prefix of its id, or `last`.
 * @throws If `reference` names none, or several.
 */
export function readEpisode(
  reference: string,
  options: { directory?: string } = {},
): EpisodeDetail {
  const store = storeAt(findPlace(options.directory ?? process.cwd()));
  return detailOf(findEpisode(store, reference));
}
