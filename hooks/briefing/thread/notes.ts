import type { Note } from "../../episode/episode.ts";
import { orderOfNote } from "../../episode/order.ts";
import { hadExpired } from "../../recording/note_expiry.ts";
import { type Extent, pinnedListings, recentAt, type Rule, type Store } from "../../store/mod.ts";
import { isOn, type Lineage, listedPlaces } from "./lineage.ts";

/** A briefing has room for this much of each kind of note. */
export const LIST_CHARACTERS = 1600;
/** This bounds what a start reads where notes are very short, or copies of each other. */
const MOST_EPISODES = 30;

export interface ThreadNote extends Note {
  /** It was left on another branch, before this one was made from it. */
  isInherited: boolean;
  /** It is no note, but a rule that the person has typed on this many occasions. */
  repeats?: number;
}

/** Lists the pinned notes, those of the thread and the repeated rules, oldest first. */
export function notesOn(
  store: Store,
  lineage: Lineage,
  extent: Extent,
  rules: Rule[] = [],
): ThreadNote[] {
  const notes = new Map<string, ThreadNote>();
  for (const { ids: [id], at, text, repeats } of rules) {
    notes.set(id, { type: "note", id, at, text, repeats, by: "person", isInherited: false });
  }
  const collect = (
    listings: readonly { id: string }[],
    holds: (note: Note) => boolean,
    isInherited = false,
  ) => {
    const texts = new Set<string>();
    let fruitful = 0;
    for (const { id } of listings) {
      const isFull = fruitful >= MOST_EPISODES || [...texts].join().length > LIST_CHARACTERS;
      if (extent === "recent" && isFull) return;
      const found = store.read(id, { conversation: "none" })?.notes.filter(holds) ?? [];
      for (const note of found) {
        notes.set(note.id, { ...note, isInherited });
        texts.add(note.text);
      }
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
