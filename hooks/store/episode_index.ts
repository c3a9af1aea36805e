// The index: small files that let a hook find an episode without looking at the others. They hold
// only ids and times, may name episodes that are gone, and can be rebuilt from the journals.
// Copies of several releases may share a store, so the names of the files must not change:
// days/ lists all episodes, lines/ those of each thread, and resumed/ each session's latest.

import type { Episode } from "../episode/episode.ts";
import { firstEpisodeId, type Session } from "../episode/ids.ts";
import { type Thread, threadKey } from "../episode/thread.ts";
import { INDEX, type Store } from "./store.ts";

/** A thread has one list for episodes with real work, one for minor ones, and one for notes. */
export type ListKind = "work" | "minor" | "notes";

/** How much of the history the index lists. */
type Extent = "recent" | "complete";

export interface Listing {
  at: string;
  id: string;
}

const RECENT_BYTES = 4096;

/** False once someone has deleted the index, until it is rebuilt. */
export function indexCovers(store: Store, extent: Extent): boolean {
  return store[INDEX].has(extent);
}

export function markCovered(store: Store, extent: Extent): void {
  store[INDEX].write(extent, "");
}

/** Lists the episodes that are open, or closed with something left to do. */
export function unsettledIds(store: Store): string[] {
  return store[INDEX].list("unsettled");
}

export function markUnsettled(store: Store, id: string): void {
  store[INDEX].write(`unsettled/${id}`, "");
}

export function markSettled(store: Store, id: string): void {
  store[INDEX].remove(`unsettled/${id}`);
}

export function unsettledSinceMs(store: Store, id: string): number | undefined {
  return store[INDEX].writtenMs(`unsettled/${id}`);
}

/** Gives the id of the session's latest episode, as far as the index knows. */
export function latestListedId(store: Store, session: Session): string {
  const first = firstEpisodeId(session);
  return store[INDEX].read(`resumed/${first}`) || first;
}

export function markLatest(store: Store, { id, opened }: Episode): void {
  if (opened.previous) store[INDEX].write(`resumed/${firstEpisodeId(opened)}`, id);
}

export function listOpening(store: Store, { id, opened: { at } }: Episode): void {
  addListing(store, `days/${at.slice(0, 10)}`, { at, id });
}

/** Yields every episode that was opened, newest first. It reads one day at a time. */
export function* openings(store: Store): Generator<Listing> {
  for (const day of store[INDEX].list("days").sort().reverse()) {
    yield* newestFirst(store[INDEX].read(`days/${day}`));
  }
}

export function listOnThread(store: Store, thread: Thread, kind: ListKind, listing: Listing): void {
  addListing(store, `lines/${threadKey(thread)}.${kind}`, listing);
}

/** Yields the last hundred or so of one of a thread's lists, newest first. */
export function recentOnThread(store: Store, thread: Thread, kind: ListKind): Iterable<Listing> {
  return newestFirst(store[INDEX].read(`lines/${threadKey(thread)}.${kind}`, RECENT_BYTES));
}

// The newline goes first, so that a torn listing cannot swallow the next.
function addListing(store: Store, name: string, { at, id }: Listing): void {
  store[INDEX].write(name, `\n${at} ${id}`, "a");
}

function* newestFirst(text: string): Generator<Listing> {
  const seen = new Set<string>();
  for (const line of text.split("\n").sort().reverse()) {
    const [at = "", id] = line.split(" ");
    if (at.length !== 24 || id === undefined || seen.has(id)) continue;
    seen.add(id);
    yield { at, id };
  }
}
