import type { Note } from "../episode/episode.ts";
import { recentAt, type Store } from "../store/mod.ts";

/**
 * Under release 0.1.0, a note expired once a real session that began after it had ended. This tells
 * whether that happened to one of its notes. Only the episodes of that release count.
 */
export function hadExpired(store: Store, note: Note): boolean {
  if (note.by !== undefined) return false;
  const last = recentAt(store, [note], "work", "all").find(({ isSteady }) => !isSteady);
  if (!last || last.at <= note.at) return false;
  return note.at < (store.read(last.id, { conversation: "none" })?.opened.at ?? last.at);
}
