import type { Episode } from "../episode/episode.ts";
import { episodesOf, type Store } from "../store/mod.ts";

/** Lists the session's finished episodes after this one. They may repeat what it left open. */
export function laterResumes(store: Store, { id, opened }: Episode): Episode[] {
  const resumes: Episode[] = [];
  for (const episode of episodesOf(store, { provider: opened.provider })) {
    if (episode.id === id) break;
    if (episode.opened.session === opened.session && episode.continuation) resumes.push(episode);
  }
  return resumes;
}
