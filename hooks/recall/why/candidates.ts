// Picks the episodes that are worth reading for a question about files or a commit.

import type { Episode } from "../../episode/episode.ts";
import { workSoFar } from "../../recording/catch_up.ts";
import { take } from "../../support/iterables.ts";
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
    const latest = (keys: string[] | undefined, most: number) =>
      timesMs.flatMap((ms) => take(index.episodes({ keys, startedByMs: ms + SLACK_MS }), most));
    return [
      ...[...index.episodes({ keys: hash ? [hash.slice(0, 7)] : [] })].slice(-MAX_TOUCHING),
      ...latest(paths.map(pathKey), MAX_TOUCHING),
      ...latest(undefined, MAX_OTHERS),
    ];
  });
  return [...new Set(entries.map(({ id }) => id))]
    .flatMap((id) => asker.store.read(id) ?? [])
    .map((episode) => workSoFar(asker, episode))
    .sort((a, b) => b.opened.at.localeCompare(a.opened.at));
}
