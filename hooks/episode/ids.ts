// An episode's id follows from its session, so hooks that race to open one open the same one.

import { shortHash } from "../support/hash.ts";

const LONGEST_CHAIN = 10_000;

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

/**
 * A session's ids form two chains, each linked by {@linkcode nextEpisodeId}. The hooks follow the
 * first. The second is for the parts of it that `import` or `pull` find between those episodes.
 */
export function chainRoots(sessionKey: string): [main: string, side: string] {
  return [sessionKey, shortHash("beside", sessionKey)];
}

/** Finds where in a session's chains an id stands, if it does. */
export function placeInChains(sessionKey: string, id: string) {
  const roots = chainRoots(sessionKey);
  for (let [ids, place]: [string[], number] = [roots, 0]; place < LONGEST_CHAIN; place++) {
    const root = roots[ids.indexOf(id)];
    if (root) return { root, place };
    ids = ids.map(nextEpisodeId);
  }
}

export function isEpisodeId(text: string): boolean {
  return /^[0-9a-f]{16}$/.test(text);
}

export function shortId(id: string): string {
  return id.slice(0, 8);
}

/** Release 0.1.0 gave notes no id. */
export function noteId(episodeId: string, { at, text }: { at: string; text: string }): string {
  return shortId(shortHash(episodeId, at, text));
}
