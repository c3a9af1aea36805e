// The library's functions for reading the history. They write nothing.

import { detailOf, type EpisodeDetail, type EpisodeSummary, summaryOf } from "../episode/views.ts";
import { currentSystem } from "../platform/system.ts";
import { type EpisodeFilter, episodesOf, findEpisode, openWorkspace } from "../store/mod.ts";
import { take } from "../support/iterables.ts";

export interface ListOptions extends EpisodeFilter {
  /** Any directory of the repository. Default: the current one. */
  directory?: string;
  /** Default: all. */
  limit?: number;
}

/** Lists a repository's episodes, newest first. */
export function listEpisodes(options: ListOptions = {}): EpisodeSummary[] {
  const { directory = ".", limit = Infinity } = options;
  const workspace = openWorkspace(directory, currentSystem());
  return take(episodesOf(workspace.store, options), limit)
    .map((episode) => summaryOf(episode, workspace));
}

/**
 * Reads one episode, by a unique prefix of its id, or `last`.
 * @throws If `reference` names none, or several.
 */
export function readEpisode(
  reference: string,
  options: { directory?: string } = {},
): EpisodeDetail {
  const workspace = openWorkspace(options.directory ?? ".", currentSystem());
  return detailOf(findEpisode(workspace.store, reference), workspace);
}
