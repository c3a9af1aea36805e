import { awaitsContinuation, settle } from "./closing.ts";
import { firstEpisodeId } from "./sessions.ts";
import type { Store } from "./store.ts";

/** Lists every journal in the catalog. Listing one twice does no harm, so hooks may run meanwhile. */
export function reindex(store: Store, checkTime: () => void = () => {}): void {
  const found = store.allIds().flatMap((id) => {
    checkTime();
    const episode = store.read(id, { skipPrompts: true });
    return episode ? [{ id, at: episode.opened.at }] : [];
  });
  // Oldest first, because readers look only at the end of each list.
  for (const { id, at } of found.sort((a, b) => Date.parse(a.at) - Date.parse(b.at))) {
    checkTime();
    const episode = store.read(id);
    if (episode === undefined) continue;
    store.catalog.addOpening({ at, id });
    if (episode.opened.previous) store.catalog.setLatest(firstEpisodeId(episode.opened), id);
    for (const note of episode.notes) {
      store.catalog.addOffer({ ...episode, ...note }, "notes", { at: note.at, id });
    }
    if (episode.ended && !awaitsContinuation(episode)) settle(store, episode);
    else store.catalog.markUnsettled(id);
  }
  store.catalog.markComplete();
}

export function needsReindex(store: Store): boolean {
  return !store.catalog.isComplete && store.exists;
}
