// Picks the episodes that are worth reading for a question about files or a commit.

import type { Episode } from "../../episode/episode.ts";
import { workSoFar } from "../../recording/catch_up.ts";
import type { IndexEntry } from "../../store/mod.ts";
import { newestFirst } from "../filter.ts";
import { type Asker, pathKey, withIndex } from "../search/indexer.ts";

/** Git's times are in whole seconds, and a hook dates its records a little apart from the client. */
export const SLACK_MS = 2000;

/** For each time, so many episodes that changed one of the files are read. */
const MAX_TOUCHING = 200;
/** And so many of the others, since a file may have had another name. */
const MAX_OTHERS = 20;

export interface Lead {
  paths: string[];
  hash?: string;
  /** The work was done before one of these times. */
  timesMs: number[];
}

/** Gives the episodes newest first. */
export function candidatesFor(asker: Asker, { paths, hash, timesMs }: Lead): Episode[] {
  const entries = withIndex(asker, (index) => {
    const having = (keys: string[]) => {
      const lists = [...index.scores(keys, () => 1).values()];
      return index.entries.filter((_, place) => lists.some((list) => list[place]));
    };
    const latest = (entries: IndexEntry[], most: number) =>
      timesMs.flatMap((ms) =>
        entries.filter(({ startedMs }) => startedMs <= ms + SLACK_MS).sort(newestFirst).slice(
          0,
          most,
        )
      );
    return [
      ...having(hash ? [hash.slice(0, 7)] : []).sort(newestFirst).slice(-MAX_TOUCHING),
      ...latest(having(paths.map(pathKey)), MAX_TOUCHING),
      ...latest(index.entries, MAX_OTHERS),
    ];
  });
  return [...new Set(entries.map(({ id }) => id))]
    .flatMap((id) => asker.store.read(id) ?? [])
    .map((episode) => workSoFar(asker, episode))
    .sort((a, b) => b.opened.at.localeCompare(a.opened.at));
}
