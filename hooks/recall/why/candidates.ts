// Picks the episodes that are worth reading for a question about files or a commit.

import { Deadline } from "../../budget/deadline.ts";
import type { Episode } from "../../episode/episode.ts";
import { applyRecord } from "../../episode/fold.ts";
import { deriveContinuation } from "../../recording/continuation/derive.ts";
import { unsettledEpisodes } from "../../recording/recover.ts";
import { currentTranscript } from "../../recording/transcript.ts";
import type { IndexEntry } from "../../store/mod.ts";
import { newestFirst } from "../filter.ts";
import { type Asker, pathKey, withIndex } from "../search/indexer.ts";

/** Git's times are in whole seconds, and a hook dates its records a little apart from the client. */
export const SLACK_MS = 2000;

/** For each time, so many episodes that changed one of the files are read. */
const MAX_TOUCHING = 200;
/** And so many of the others, since a file may have had another name. */
const MAX_OTHERS = 20;
const MAX_UNFINISHED = 5;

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
      const lists = keys.length > 0 ? index.scores(keys, () => 1) : [];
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
  const unfinished = unfinishedEpisodes(asker);
  const finished = [...new Set(entries.map(({ id }) => id))]
    .filter((id) => !unfinished.some((episode) => episode.id === id))
    .flatMap((id) => asker.store.read(id) ?? []);
  return [...unfinished, ...finished].sort((a, b) => b.opened.at.localeCompare(a.opened.at));
}

/** The turns of an episode that is open, or was killed, are only in its transcript so far. */
function unfinishedEpisodes(asker: Asker): Episode[] {
  const { store } = asker;
  return unsettledEpisodes(store).slice(0, MAX_UNFINISHED).flatMap(({ id }) => {
    const episode = store.read(id);
    if (!episode || episode.continuation) return episode ?? [];
    const transcript = currentTranscript(store, episode, new Deadline(Infinity));
    for (const record of deriveContinuation(asker, episode, transcript)) {
      applyRecord(episode, record);
    }
    return episode;
  });
}
