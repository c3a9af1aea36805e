// Finds episodes for the command line and the library. Nothing here writes.

import type { Episode } from "../episode/episode.ts";
import { shortId } from "../episode/ids.ts";
import { wasActiveIn } from "../episode/order.ts";
import type { Span } from "../episode/withholding/spans.ts";
import { overlaps, type Period } from "../support/time.ts";
import { activeSince, openings } from "./episode_index.ts";
import { allIds, hasJournal, type ReadOptions, type Store } from "./store.ts";
import { withWholeIndex } from "./upkeep.ts";

export class UnknownEpisode extends Error {}

/** The episode must have been active in the period. */
export interface EpisodeFilter extends Period {
  branch?: string;
  provider?: string;
}

/** Yields episodes newest first, and reads only as many journals as the caller takes. */
export function* episodesOf(store: Store, filter: EpisodeFilter = {}): Generator<Episode> {
  const seen = new Set<string>();
  const indexed = withWholeIndex(store);
  let wentOn: Map<string, string> | undefined;
  for (const { id, at } of openings(indexed)) {
    const openedMs = Date.parse(at);
    if (!overlaps(filter, openedMs, Infinity)) continue;
    if (filter.sinceMs !== undefined && openedMs < filter.sinceMs) {
      if (!(wentOn ??= activeSince(indexed, filter.sinceMs)).has(id)) continue;
    }
    const episode = seen.has(id) ? undefined : store.read(id);
    seen.add(id);
    if (episode && passesFilter(episode, filter)) yield episode;
  }
}

export function passesFilter(
  episode: Episode,
  { branch, provider, ...period }: EpisodeFilter,
): boolean {
  return (branch === undefined || branch === episode.branch) &&
    (provider === undefined || provider === episode.opened.provider) &&
    wasActiveIn(episode, period);
}

/** Tells from the index alone between which times each episode may have been active. */
export function lifetimes(given: Store): (Span & { id: string })[] {
  const store = withWholeIndex(given);
  const lastActive = activeSince(store, 0);
  return Array.from(openings(store), ({ id, at }) => ({
    id,
    from: at,
    until: lastActive.get(id) ?? at,
  }));
}

/** Yields every episode in no order, also those that the index lacks. */
export function* allEpisodes(store: Store, options?: ReadOptions): Generator<Episode> {
  for (const id of allIds(store)) {
    const episode = store.read(id, options);
    if (episode) yield episode;
  }
}

/**
 * Finds the episode that `reference` names: a unique prefix of its id, or `last`.
 * @throws If it names none, or several.
 */
export function findEpisode(store: Store, reference: string): Episode {
  if (reference === "last") {
    const [last] = episodesOf(store);
    if (last) return last;
    throw new Error("No episode has been recorded here yet.");
  }
  const prefix = reference.toLowerCase();
  const matches = hasJournal(store, prefix)
    ? [prefix]
    : allIds(store).filter((id) => prefix !== "" && id.startsWith(prefix));
  if (matches.length > 1) {
    const some = matches.slice(0, 5).map(shortId).join(", ");
    throw new Error(`"${reference}" begins ${matches.length} ids (${some}). Type more of it.`);
  }
  const episode = store.read(matches[0]);
  if (episode) return episode;
  const [error] = store.skipped.values();
  if (matches.length > 0 && error) throw error;
  throw new UnknownEpisode(
    `No episode's id begins with "${reference}". \`capture log\` lists the ids.`,
  );
}
