import type { Context } from "./records.js";
/** A line of work: a branch or, where there is none, a working tree. */
export type Line = Pick<Context, "branch" | "worktree">;
/** What a line of work has to offer: real work, a trivial run, or a note. */
export type Offer = "work" | "minor" | "notes";
/** How much of the history is listed. */
type Extent = "recent" | "complete";
export interface Listing {
    at: string;
    id: string;
}
export declare function lineKey({ branch, worktree }: Line): string;
/**
 * Small files that let a hook find an episode without looking at the others. They hold only ids
 * and times, may name episodes that are gone, and can be rebuilt from the journals.
 */
export declare class Catalog {
    readonly directory: string;
    constructor(directory: string);
    /** False once someone has deleted the catalog, until it is rebuilt. */
    covers(extent: Extent): boolean;
    markCovered(extent: Extent): void;
    /** Episodes that are open, or closed with something left to do. */
    unsettled(): string[];
    unsettledPath(id: string): string;
    markUnsettled(id: string): void;
    markSettled(id: string): void;
    /** The latest episode of a session that has had more than one. */
    latestOf(firstId: string): string | undefined;
    setLatest(firstId: string, id: string): void;
    addOpening(listing: Listing): void;
    /** Every episode that was opened, newest first, read a day at a time. */
    openings(): Generator<Listing>;
    addOffer(line: Line, offer: Offer, listing: Listing): void;
    /** The last hundred or so, newest first. */
    offers(line: Line, offer: Offer): Iterable<Listing>;
}
export {};
