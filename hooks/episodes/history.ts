// Finding and deleting episodes, for the command line and the library.

import { rmSync } from "node:fs";
import { isBeingSealed } from "./end_steps.ts";
import { type Episode, shortId } from "./episode.ts";
import { dropBriefings } from "./held_briefings.ts";
import { needsReindex, reindex } from "./reindex.ts";
import type { Store } from "./store.ts";
import { withholdEpisode } from "./withheld.ts";

export interface EpisodeFilter {
  branch?: string;
  provider?: string;
}

/** Newest first, reading only as many journals as the caller takes. */
export function* episodesOf(store: Store, filter: EpisodeFilter = {}): Generator<Episode> {
  if (needsReindex(store)) reindex(store);
  const seen = new Set<string>();
  for (const { id } of store.catalog.openings()) {
    const episode = seen.has(id) ? undefined : store.read(id);
    seen.add(id);
    if (!episode) continue;
    if (filter.branch !== undefined && filter.branch !== episode.branch) continue;
    if (filter.provider !== undefined && filter.provider !== episode.opened.provider) continue;
    yield episode;
  }
}

export function take<T>(items: Iterable<T>, limit: number): T[] {
  const taken: T[] = [];
  if (limit > 0) { for (const item of items) if (taken.push(item) >= limit) break; }
  return taken;
}

/**
 * The episode that `reference` names: a unique prefix of its id, or `last`.
 * @throws If it names none, or several.
 */
export function findEpisode(store: Store, reference: string): Episode {
  if (reference === "last") {
    const [last] = episodesOf(store);
    if (last) return last;
    throw new Error("No episode has been recorded here yet.");
  }
  const prefix = reference.toLowerCase();
  const matches = store.has(prefix)
    ? [prefix]
    : store.allIds().filter((id) => prefix !== "" && id.startsWith(prefix));
  if (matches.length > 1) {
    const some = matches.slice(0, 5).map(shortId).join(", ");
    throw new Error(`"${reference}" begins ${matches.length} ids (${some}). Type more of it.`);
  }
  const episode = store.read(matches[0]);
  if (episode) return episode;
  throw new Error(`No episode's id begins with "${reference}". \`capture log\` lists the ids.`);
}

/** Deletes an episode, and sees to it that its words are not read back from the transcript. */
export function deleteEpisode(store: Store, episode: Episode): void {
  withholdEpisode(store, episode);
  rmSync(store.journalPath(episode.id), { force: true });
  store.catalog.markSettled(episode.id);
  dropBriefings(store);
}

/** The finished resumes of the episode's session since, which took over what it left standing. */
export function heirsOf(store: Store, { id, opened }: Episode): Episode[] {
  const heirs: Episode[] = [];
  for (const episode of episodesOf(store, { provider: opened.provider })) {
    if (episode.id === id) break;
    if (episode.opened.session === opened.session && episode.continuation) heirs.push(episode);
  }
  return heirs;
}

/** The closed episodes in which nothing has happened, and no note was left, since `timeMs`. */
export function* closedBefore(store: Store, timeMs: number): Generator<Episode> {
  for (const id of store.allIds()) {
    const episode = store.read(id);
    if (!episode?.ended || isBeingSealed(episode)) continue;
    const times = [episode.lastSeenAt, ...episode.notes.map(({ at }) => at)];
    if (times.every((at) => Date.parse(at) < timeMs)) yield episode;
  }
}
