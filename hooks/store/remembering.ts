import type { Episode } from "../episode/episode.ts";
import { INDEX, Store } from "./store.ts";
import { withWholeIndex } from "./upkeep.ts";

/** Reads each journal once, for a command that comes back to the same episodes many times. */
export class RememberingStore extends Store {
  readonly #store: Store;
  readonly #episodes = new Map<string, Episode>();

  constructor(store: Store) {
    super(store.directory, { index: withWholeIndex(store)[INDEX], skipped: store.skipped });
    this.#store = store;
  }

  override read(id: string | null | undefined): Episode | undefined {
    const episode = this.#episodes.get(id ?? "") ?? this.#store.read(id);
    if (episode) this.#episodes.set(episode.id, episode);
    return episode;
  }

  /** Lists the episodes that have been read. */
  ids(): string[] {
    return [...this.#episodes.keys()];
  }
}
