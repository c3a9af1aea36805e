// The filters that `log`, `search` and `view` share.

import { isAbsolute, relative, resolve, sep } from "node:path";
import type { Episode } from "../episode/episode.ts";
import {
  type EpisodeFilter,
  episodesOf,
  type IndexEntry,
  passesFilter,
  type Project,
  type Workspace,
} from "../store/mod.ts";
import { throughLinks } from "../support/paths.ts";
import { type Clock, DAY_MS, HOUR_MS, MINUTE_MS, overlaps, type Period } from "../support/time.ts";
import { BadQuestion } from "./bad_question.ts";
import { type Asker, pathKey, withIndex } from "./search/indexer.ts";

export interface Filter extends EpisodeFilter {
  /** A file that the episode changed, or a folder above it, from the top of the working tree. */
  path?: string;
}

const DAY_NAMES = ["today", "yesterday"];
const UNITS_MS: Record<string, number> = {
  s: 1000,
  min: MINUTE_MS,
  h: HOUR_MS,
  d: DAY_MS,
  w: 7 * DAY_MS,
};

/**
 * Reads a filter as it was typed in `directory`.
 * @throws {BadQuestion}
 */
export function parseFilter(
  { project, clock }: Workspace,
  directory: string,
  { branch, provider, file, ...times }: Partial<
    Record<"branch" | "provider" | "since" | "until" | "file", string>
  >,
): Filter {
  return {
    branch,
    provider,
    ...parsePeriod(times, clock),
    path: file === undefined ? undefined : projectPath(project, directory, file),
  };
}

/** @throws {BadQuestion} */
export function parsePeriod(
  { since, until }: { since?: string; until?: string },
  clock: Clock,
): Period {
  const period = {
    sinceMs: since === undefined ? undefined : sinceMs(since, clock),
    untilMs: until === undefined ? undefined : untilMs(until, clock),
  };
  if ((period.sinceMs ?? -Infinity) <= (period.untilMs ?? Infinity)) return period;
  throw new BadQuestion(`The period since ${since} and until ${until} ends before it begins.`);
}

/** A day counts to its end, so that a period from a date until the same date is that day. */
function untilMs(text: string, clock: Clock): number {
  const start = new Date(sinceMs(text, clock));
  if (DAY_NAMES.includes(text)) return start.setHours(24) - 1;
  return start.getTime() + (/^[\d-]+$/.test(text) ? DAY_MS - 1 : 0);
}

/** Reads an age such as `90d`. A bare `m` is none, since it may mean minutes or months. */
export function ageMs(text: string): number | undefined {
  const [, amount, unit = ""] = /^(\d{1,6})(s|min|h|d|w)$/.exec(text) ?? [];
  return amount === undefined ? undefined : Number(amount) * (UNITS_MS[unit] ?? NaN);
}

/**
 * Reads an age, an ISO date, `today` or `yesterday`. Those two begin at local midnight. A date with
 * no time zone is in UTC, as are all that capture prints.
 * @throws {BadQuestion}
 */
export function sinceMs(text: string, clock: Clock): number {
  const age = ageMs(text);
  if (age !== undefined) return clock() - age;
  const daysBack = DAY_NAMES.indexOf(text);
  if (daysBack >= 0) return new Date(clock()).setHours(-24 * daysBack, 0, 0, 0);
  const [, day = "", time = "00:00", zone = "Z"] =
    /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::[\d.]+)?)(Z|[+-]\d\d:\d\d)?)?$/.exec(text) ?? [];
  const ms = Date.parse(`${day}T${time}${zone}`);
  // A day past the end of its month would be taken for one of the next.
  if (!Number.isNaN(ms) && new Date(day).toISOString().startsWith(day)) return ms;
  throw new BadQuestion(
    `"${text}" is no age or date. Give an age in s, min, h, d or w, as in 3d, or a date, as in 2026-03-01.`,
  );
}

/**
 * Turns a path as it was typed in `directory` into one from the top of the working tree.
 * @throws {BadQuestion} If it leads out of the project.
 */
export function projectPath({ root }: Project, directory: string, typed: string): string {
  if (typed === "" || typed.includes("\0")) {
    throw new BadQuestion("That is not the name of a file.");
  }
  const path = relative(root, throughLinks(resolve(directory, typed)));
  if (path.split(sep)[0] !== ".." && !isAbsolute(path)) return path.replaceAll(sep, "/");
  throw new BadQuestion(`${typed} is outside this project, ${root}.`);
}

/** Whether an episode may pass a filter, by its entry in the index. `passesFilter` then decides. */
export function passing(entry: IndexEntry, { branch, provider, ...period }: Filter): boolean {
  return (branch === undefined || branch === entry.branch) &&
    (provider === undefined || provider === entry.provider) &&
    overlaps(period, entry.startedMs, entry.activeMs);
}

/** Yields the episodes that pass a filter, newest first. */
export function* filteredEpisodes(asker: Asker, filter: Filter): Generator<Episode> {
  if (filter.path === undefined) return yield* episodesOf(asker.store, filter);
  const keys = [pathKey(filter.path)];
  const entries = withIndex(asker, (index) => [...index.episodes({ keys })]);
  for (const { id } of entries.filter((entry) => passing(entry, filter))) {
    const episode = asker.store.read(id);
    if (episode && passesFilter(episode, filter)) yield episode;
  }
}
