import type { Episode } from "../episode/episode.js";
import { type Session } from "../episode/ids.js";
import { type Thread } from "../episode/thread.js";
import { type Store } from "./store.js";
/** A thread has one list for episodes with real work, one for minor ones, and one for notes. */
export type ListKind = "work" | "minor" | "notes";
/** How much of the history the index lists. */
type Extent = "recent" | "complete";
export interface Listing {
    at: string;
    id: string;
}
/** False once someone has deleted the index, until it is rebuilt. */
export declare function indexCovers(store: Store, extent: Extent): boolean;
export declare function markCovered(store: Store, extent: Extent): void;
/** Lists the episodes that are open, or closed with something left to do. */
export declare function unsettledIds(store: Store): string[];
export declare function markUnsettled(store: Store, id: string): void;
export declare function markSettled(store: Store, id: string): void;
export declare function unsettledSinceMs(store: Store, id: string): number | undefined;
/** Gives the id of the session's latest episode, as far as the index knows. */
export declare function latestListedId(store: Store, session: Session): string;
export declare function markLatest(store: Store, { id, opened }: Episode): void;
export declare function listOpening(store: Store, { id, opened: { at } }: Episode): void;
/** Yields every episode that was opened, newest first. It reads one day at a time. */
export declare function openings(store: Store): Generator<Listing>;
export declare function listOnThread(store: Store, thread: Thread, kind: ListKind, listing: Listing): void;
/** Yields the last hundred or so of one of a thread's lists, newest first. */
export declare function recentOnThread(store: Store, thread: Thread, kind: ListKind): Iterable<Listing>;
export {};
