import type { Note } from "../../episode/episode.ts";
import { orderOfNote } from "../../episode/order.ts";
import { hadExpired } from "../../recording/note_expiry.ts";
import { type Extent, pinnedListings, recentAt, type Store } from "../../store/mod.ts";
import { isOn, type Lineage, listedPlaces } from "./lineage.ts";

/** A briefing has room for far fewer notes than these episodes hold. */
const RECENT_EPISODES = 12;

export interface ThreadNote extends Note {
  /** It was left on another branch, before this one was made from it. */
  isInherited: boolean;
}

/** Lists the pinned notes and those of the thread, oldest first. */
export function notesOn(store: Store, lineage: Lineage, extent: Extent): ThreadNote[] {
  const notes = new Map<string, ThreadNote>();
  const collect = (
    listings: readonly { id: string }[],
    holds: (note: Note) => boolean,
    isInherited = false,
  ) => {
    let fruitful = 0;
    for (const { id } of listings) {
      if (extent === "recent" && fruitful >= RECENT_EPISODES) return;
      const found = store.read(id, { conversation: "none" })?.notes.filter(holds) ?? [];
      for (const note of found) notes.set(note.id, { ...note, isInherited });
      if (found.length > 0) fruitful++;
    }
  };
  collect(pinnedListings(store), ({ pinned }) => pinned === true);
  for (const stretch of lineage) {
    collect(
      recentAt(store, listedPlaces(stretch), "notes", extent),
      (note) => !note.pinned && isOn(stretch, note) && !hadExpired(store, note),
      stretch !== lineage[0],
    );
  }
  return [...notes.values()].sort((a, b) => orderOfNote(a) - orderOfNote(b));
}
