// The client's transcript still holds what was forgotten, or said with CAPTURE_PROMPTS=off. A mark
// keeps the session's later episodes from reading it back.

import { fileSize, readText, writePrivate } from "../support/files.ts";
import type { Episode } from "./episode.ts";
import { firstEpisodeId } from "./sessions.ts";
import type { Store } from "./store.ts";

function markPath(store: Store, { opened }: Episode): string {
  return `${store.directory}/withheld/${firstEpisodeId(opened)}`;
}

/** Withholds all that the transcript of the episode's session holds now. */
export function withholdTranscript(store: Store, episode: Episode): void {
  const size = fileSize(episode.transcript);
  if (size) writePrivate(markPath(store, episode), `${size}`);
}

export function withheldBytes(store: Store, episode: Episode): number {
  return Number(readText(markPath(store, episode))) || 0;
}
