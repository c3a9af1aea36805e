// The client's transcript still holds what was deleted, or said with CAPTURE_PROMPTS=off, and a fork
// copies it. A mark keeps a session's episodes from reading back what is older than a certain time.

import { existsSync } from "node:fs";
import { readText, writePrivate } from "../support/files.ts";
import { later, now } from "../support/time.ts";
import type { Episode } from "./episode.ts";
import { firstEpisodeId, nextEpisodeId } from "./sessions.ts";
import type { Store } from "./store.ts";

function markPath(store: Store, { opened }: Episode): string {
  return `${store.directory}/withheld/${firstEpisodeId(opened)}`;
}

export function withheldBefore(store: Store, episode: Episode): string | undefined {
  return readText(markPath(store, episode)) || undefined;
}

export function withholdBefore(store: Store, episode: Episode, time: string): void {
  writePrivate(markPath(store, episode), later(time, withheldBefore(store, episode)));
}

/** Withholds the episode's part of its transcript, and leaves later episodes their own. */
export function withholdEpisode(store: Store, episode: Episode): void {
  const { id, opened, ended, transcript } = episode;
  if (transcript === undefined || (ended && !existsSync(transcript))) return;
  const isLatest = (store.catalog.latestOf(firstEpisodeId(opened)) ?? id) === id;
  const next = store.read(nextEpisodeId(id), { skipPrompts: true });
  // A next episode that is gone has moved the mark past this one already.
  if (next || isLatest) withholdBefore(store, episode, next?.opened.at ?? now());
}
