import type { Episode } from "../episode/episode.ts";
import { applyRecord } from "../episode/fold.ts";
import type { JournalRecord } from "../episode/records.ts";
import { remembered } from "../support/iterables.ts";
import { INDEX, type ReadOptions, Store } from "./store.ts";

/** Gives a store whose journals take appends in memory only, for a reader that must write nothing. */
export function previewOf(store: Store): Store {
  return store.isPreview ? store : new PreviewStore(store);
}

export function withoutPreview(store: Store): Store {
  return store instanceof PreviewStore ? store.stored : store;
}

class PreviewStore extends Store {
  override readonly isPreview = true;

  readonly stored: Store;

  constructor(store: Store) {
    super(store.directory, { index: store[INDEX], skipped: store.skipped });
    this.stored = store;
  }

  override read(id: string | null | undefined, options?: ReadOptions): Episode | undefined {
    const stored = this.stored.read(id, options);
    // The store may remember what it gives.
    const episode = stored && { ...stored, turns: [...stored.turns], rewinds: [...stored.rewinds] };
    if (episode) {
      for (const record of this.unsaved.get(episode.id) ?? []) applyRecord(episode, record);
    }
    return episode;
  }

  override append(episode: Episode, records: JournalRecord[]): void {
    remembered(this.unsaved, episode.id, () => []).push(...records);
    for (const record of records) applyRecord(episode, record);
  }
}
