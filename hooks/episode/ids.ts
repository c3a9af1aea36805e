// An episode's id follows from its session, so hooks that race to open one open the same one.

import { shortHash } from "../support/hash.ts";

/** One conversation of one client. It has a further episode each time that it is resumed. */
export interface Session {
  provider: string;
  session: string;
}

export function firstEpisodeId({ provider, session }: Session): string {
  return shortHash(provider, session);
}

/** Gives the id of the episode that resumes episode `id`. */
export function nextEpisodeId(id: string): string {
  return shortHash("after", id);
}

/** Gives the id of the episode that `import` makes of what no hook saw just before episode `id`. */
export function gapEpisodeId(id: string): string {
  return shortHash("before", id);
}

export function isEpisodeId(text: string): boolean {
  return /^[0-9a-f]{16}$/.test(text);
}

export function shortId(id: string): string {
  return id.slice(0, 8);
}

export function noteId(episodeId: string, { at, text }: { at: string; text: string }): string {
  return shortId(shortHash(episodeId, at, text));
}
