import type { Episode } from "../episode/episode.js";
import { type Session } from "../episode/ids.js";
import type { RecordOf } from "../episode/records.js";
import { type WorkPlace } from "../episode/thread.js";
import { type Store } from "./store.js";
/** A place has one list for episodes with real work, one for minor ones, and one for notes. */
export type ListKind = "work" | "minor" | "notes";
/** How much of the history the index lists. */
type Coverage = "recent" | "complete";
/** How much of a list is read: its last seventy entries or so, or all. */
export type Extent = "recent" | "all";
export interface Listing {
    at: string;
    id: string;
    /** The time by the steady clock or, if the entry has none, `at`. */
    order: number;
    isSteady: boolean;
    /** The key of its place, in the list that spans all places. */
    placeKey?: string;
}
type Entry = Pick<Listing, "at" | "id" | "placeKey"> & {
    steadyMs: number | undefined;
};
/** False once someone has deleted the index, until it is rebuilt. */
export declare function indexCovers(store: Store, coverage: Coverage): boolean;
export declare function markCovered(store: Store, coverage: Coverage): void;
/** Lists the episodes that are open, or closed with something left to do. */
export declare function unsettledIds(store: Store): string[];
export declare function markUnsettled(store: Store, id: string): void;
export declare function markSettled(store: Store, id: string): void;
export declare function unsettledSinceMs(store: Store, id: string): number | undefined;
/** Gives the id of the session's latest episode, as far as the index knows. */
export declare function latestListedId(store: Store, session: Session): string;
export declare function markLatest(store: Store, { id, opened }: Episode): void;
export declare function listOpening(store: Store, { id, opened: { at, steadyMs } }: Episode): void;
/** Yields every episode that was opened, newest first. It reads one day at a time. */
export declare function openings(store: Store): Generator<Listing>;
/** Lists a finished episode at its place and, if it is real work, among that of all places. */
export declare function listWork(store: Store, episode: Episode, kind: "work" | "minor", at: string, add?: typeof addListing): void;
export declare function listNote(store: Store, episode: Episode, note: RecordOf<"note">): void;
/** Gives one kind of list for some places together, newest first. */
export declare function recentAt(store: Store, places: WorkPlace[], kind: ListKind, extent?: Extent): Listing[];
export declare function pinnedListings(store: Store): Listing[];
/** Gives the latest episodes of real work, wherever they were, newest first. */
export declare function recentWork(store: Store): Listing[];
/** Gives the latest episode of each place that has seen work lately, other than `except`. */
export declare function latestOfEachPlace(store: Store, except: WorkPlace[]): Listing[];
declare function addListing(store: Store, name: string, entry: Entry): void;
/**
 * Adds an entry that may be older than those before it. Hooks read only the end of a list, so if the
 * entry would push one of the newest out of that end, the same write repeats those after it.
 */
export declare function addPastListing(store: Store, name: string, entry: Entry): void;
export {};
