// The library's functions for reading the history. They change none of it.

import { briefingAsked } from "../briefing/preview.ts";
import type { BriefingView } from "../briefing/view.ts";
import { detailOf, type EpisodeDetail, type EpisodeSummary, summaryOf } from "../episode/views.ts";
import { currentSystem } from "../platform/system.ts";
import { withTitleSoFar } from "../recording/continuation.ts";
import { NO_PROVIDER } from "../recording/notes.ts";
import { withLatestTurns } from "../recording/catch_up.ts";
import { findEpisode, openWorkspace } from "../store/mod.ts";
import { A_STRING, checkObject, checkValue, type Rule } from "../support/argument_checks.ts";
import { take } from "../support/iterables.ts";
import { PROVIDERS } from "../timeouts.ts";
import { filteredEpisodes, parseFilter } from "./filter.ts";
import { currentRules } from "./rules/rules.ts";
import { searchHistory } from "./search/search.ts";
import type { Origin, SearchHit } from "./views.ts";
import { explain } from "./why/why.ts";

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

const PROVIDER_NAMES: unknown[] = [...PROVIDERS, NO_PROVIDER];
const LIST_FIELDS: Record<keyof ListOptions, Rule> = {
  directory: A_STRING,
  // An episode with no branch has null there, and a caller may pass that on.
  branch: ["a string", (value) => typeof value === "string" || value === null],
  provider: [`one of ${PROVIDER_NAMES.join(", ")}`, (value) => PROVIDER_NAMES.includes(value)],
  since: A_STRING,
  until: A_STRING,
  file: A_STRING,
  limit: ["a number of 0 or more", (value) => typeof value === "number" && value >= 0],
};
/** A caller may use one object for installing and for reading. */
const INSTALL_KEYS = ["scope", "runtime", "merge", "mcp", "dryRun"];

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
  return take(filteredEpisodes(workspace, parseFilter(workspace, directory, options)), limit)
    .map((episode) => withTitleSoFar(summaryOf(episode, workspace), workspace, episode));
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
  const episode = findEpisode(withLatestTurns(workspace).store, reference);
  return withTitleSoFar(detailOf(episode, workspace), workspace, episode);
}

/**
 * Finds the episodes that best answer `query`, by any of its words. Words in double quotes are a phrase.
 * @throws {TypeError} If an argument is of the wrong type.
 * @throws {BadQuestion} If the query is empty or too long, or a filter makes no sense.
 */
export function search(query: string, options: SearchOptions = {}): SearchHit[] {
  checkValue("search()", "the query", query, A_STRING);
  const exact: Rule = ["true or false", (value) => typeof value === "boolean"];
  const fields = { ...LIST_FIELDS, exact };
  checkObject("search()", options, { example: '{ since: "2w", limit: 5 }', fields });
  const { directory = ".", limit = Infinity } = options;
  const workspace = openWorkspace(directory, currentSystem());
  const filter = parseFilter(workspace, directory, options);
  const question = { wordings: [query], isExact: options.exact };
  return searchHistory(workspace, question, filter, limit).hits.map(({ hit }) => hit);
}

/**
 * Finds the episodes and turns behind a file, a `file:line` or a commit.
 * @throws {TypeError} If an argument is of the wrong type.
 * @throws {BadQuestion} If there is no such file, line or commit.
 */
export async function why(
  target: string,
  options: Pick<ListOptions, "directory" | "limit"> = {},
): Promise<Origin[]> {
  checkValue("why()", "the target", target, A_STRING);
  const fields = { directory: A_STRING, limit: LIST_FIELDS.limit };
  checkObject("why()", options, { example: '{ directory: "../other" }', fields });
  const { directory = ".", limit = Infinity } = options;
  return (await explain(openWorkspace(directory, currentSystem()), directory, target, limit))
    .origins;
}

/**
 * Gives the briefing that a session would get if it started now.
 * @throws {TypeError} If an option is unknown or of the wrong type.
 * @throws If `from` names no episode, or several.
 */
export async function brief(options: BriefOptions = {}): Promise<BriefingView> {
  const fields = { directory: A_STRING, branch: A_STRING, from: A_STRING };
  checkObject("brief()", options, { example: '{ branch: "main" }', fields });
  if (options.branch && options.from) {
    throw new TypeError("brief() takes branch or from, not both.");
  }
  const workspace = openWorkspace(options.directory ?? ".", currentSystem());
  const rules = currentRules(workspace);
  return (await briefingAsked(workspace, "capture", { ...options, rules })).view;
}
