// Rebuilds a lost catalog. Listing a journal twice does no harm, so hooks may run meanwhile.

import { statSync } from "node:fs";
import type { Deadline } from "../budget/deadline.ts";
import { firstEpisodeId } from "./sessions.ts";
import { awaitsContinuation, settle } from "./settling.ts";
import type { Store } from "./store.ts";

const RECENT_JOURNALS = 200;

export function needsReindex(store: Store): boolean {
  return !store.catalog.covers("complete") && store.exists;
}

export function reindex(store: Store): void {
  list(store, store.allIds());
  store.catalog.markCovered("complete");
}

/** Enough for a briefing, which is all that a hook has time for. The next command does the rest. */
export function reindexRecent(store: Store, deadline: Deadline): void {
  if (store.catalog.covers("recent")) return;
  const newestFirst = store.allIds().map((id) => {
    deadline.check();
    return { id, ms: statSync(store.journalPath(id), { throwIfNoEntry: false })?.mtimeMs ?? 0 };
  }).sort((a, b) => b.ms - a.ms);
  list(store, newestFirst.slice(0, RECENT_JOURNALS).map(({ id }) => id));
  store.catalog.markCovered("recent");
}

function list(store: Store, ids: string[]): void {
  const found = ids.flatMap((id) => {
    const episode = store.read(id, { skipPrompts: true });
    return episode ? [{ id, at: episode.opened.at }] : [];
  });
  // Oldest first, because readers look only at the end of each list.
  for (const { id, at } of found.sort((a, b) => Date.parse(a.at) - Date.parse(b.at))) {
    const episode = store.read(id, { skipPrompts: true });
    if (episode === undefined) continue;
    store.catalog.addOpening({ at, id });
    if (episode.opened.previous) store.catalog.setLatest(firstEpisodeId(episode.opened), id);
    for (const note of episode.notes) {
      store.catalog.addOffer({ ...episode, ...note }, "notes", { at: note.at, id });
    }
    if (episode.ended && !awaitsContinuation(episode)) settle(store, episode);
    else store.catalog.markUnsettled(id);
  }
}
