// The library's functions for reading the history. They write nothing.

import { detailOf, type EpisodeDetail, type EpisodeSummary, summaryOf } from "../episode/views.ts";
import { currentSystem } from "../platform/system.ts";
import { NO_PROVIDER } from "../recording/notes.ts";
import { type EpisodeFilter, episodesOf, findEpisode, openWorkspace } from "../store/mod.ts";
import { A_STRING, checkObject, checkValue, type Rule } from "../support/argument_checks.ts";
import { take } from "../support/iterables.ts";
import { PROVIDERS } from "../timeouts.ts";

export interface ListOptions extends EpisodeFilter {
  /** Any directory of the repository. Default: the current one. */
  directory?: string;
  /** Default: all. */
  limit?: number;
}

const PROVIDER_NAMES: unknown[] = [...PROVIDERS, NO_PROVIDER];
const LIST_FIELDS: Record<keyof ListOptions, Rule> = {
  directory: A_STRING,
  // An episode with no branch has null there, and a caller may pass that on.
  branch: ["a string", (value) => typeof value === "string" || value === null],
  provider: [`one of ${PROVIDER_NAMES.join(", ")}`, (value) => PROVIDER_NAMES.includes(value)],
  limit: ["a number of 0 or more", (value) => typeof value === "number" && value >= 0],
};
/** A caller may use one object for installing and for reading. */
const INSTALL_KEYS = ["scope", "runtime", "merge", "dryRun"];

/**
 * Lists a repository's episodes, newest first.
 * @throws {TypeError} If an option is unknown or of the wrong type.
 */
export function listEpisodes(options: ListOptions = {}): EpisodeSummary[] {
  checkObject("listEpisodes()", options, {
    example: '{ directory: "../other", branch: "main", limit: 5 }',
    fields: LIST_FIELDS,
    ignored: INSTALL_KEYS,
  });
  const { directory = ".", limit = Infinity } = options;
  const workspace = openWorkspace(directory, currentSystem());
  return take(episodesOf(workspace.store, options), limit)
    .map((episode) => summaryOf(episode, workspace));
}

/**
 * Reads one episode, by a unique prefix of its id, or `last`.
 * @throws {TypeError} If an argument is of the wrong type.
 * @throws If `reference` names none, or several.
 */
export function readEpisode(
  reference: string,
  options: { directory?: string } = {},
): EpisodeDetail {
  checkValue("readEpisode()", "the reference", reference, [
    'an id, the start of one, or "last"',
    (value) => typeof value === "string",
  ]);
  checkObject("readEpisode()", options, {
    example: '{ directory: "../other" }',
    fields: { directory: A_STRING },
    ignored: [...Object.keys(LIST_FIELDS), ...INSTALL_KEYS, "providers"],
  });
  const workspace = openWorkspace(options.directory ?? ".", currentSystem());
  return detailOf(findEpisode(workspace.store, reference), workspace);
}
