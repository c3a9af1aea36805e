import { existsSync, unlinkSync } from "node:fs";
import { ifPresent, listDirectory, readTail, readText, writePrivate } from "../support/files.ts";
import { shortHash } from "../support/hash.ts";
import type { Context } from "./records.ts";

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

const RECENT_BYTES = 4096;

export function lineKey({ branch, worktree = "" }: Line): string {
  return branch ? shortHash("branch", branch) : shortHash("worktree", worktree);
}

/**
 * Small files that let a hook find an episode without looking at the others. They hold only ids
 * and times, may name episodes that are gone, and can be rebuilt from the journals.
 */
export class Catalog {
  readonly directory: string;

  constructor(directory: string) {
    this.directory = directory;
  }

  /** False once someone has deleted the catalog, until it is rebuilt. */
  covers(extent: Extent): boolean {
    return existsSync(`${this.directory}/${extent}`);
  }

  markCovered(extent: Extent): void {
    writePrivate(`${this.directory}/${extent}`, "");
  }

  /** Episodes that are open, or closed with something left to do. */
  unsettled(): string[] {
    return listDirectory(`${this.directory}/unsettled`);
  }

  unsettledPath(id: string): string {
    return `${this.directory}/unsettled/${id}`;
  }

  markUnsettled(id: string): void {
    writePrivate(this.unsettledPath(id), "");
  }

  markSettled(id: string): void {
    ifPresent(() => unlinkSync(this.unsettledPath(id)));
  }

  /** The latest episode of a session that has had more than one. */
  latestOf(firstId: string): string | undefined {
    return readText(`${this.directory}/resumed/${firstId}`) || undefined;
  }

  setLatest(firstId: string, id: string): void {
    writePrivate(`${this.directory}/resumed/${firstId}`, id);
  }

  addOpening(listing: Listing): void {
    addListing(`${this.directory}/days/${listing.at.slice(0, 10)}`, listing);
  }

  /** Every episode that was opened, newest first, read a day at a time. */
  *openings(): Generator<Listing> {
    for (const day of listDirectory(`${this.directory}/days`).sort().reverse()) {
      yield* newestFirst(readText(`${this.directory}/days/${day}`) ?? "");
    }
  }

  addOffer(line: Line, offer: Offer, listing: Listing): void {
    addListing(`${this.directory}/lines/${lineKey(line)}.${offer}`, listing);
  }

  /** The last hundred or so, newest first. */
  offers(line: Line, offer: Offer): Iterable<Listing> {
    const tail = readTail(`${this.directory}/lines/${lineKey(line)}.${offer}`, RECENT_BYTES);
    return newestFirst(tail?.bytes.toString() ?? "");
  }
}

// The newline goes first, so that a torn listing cannot swallow the next.
function addListing(path: string, { at, id }: Listing): void {
  writePrivate(path, `\n${at} ${id}`, "a");
}

function* newestFirst(text: string): Generator<Listing> {
  const seen = new Set<string>();
  for (const line of text.split("\n").sort().reverse()) {
    const [at = "", id] = line.split(" ");
    if (at.length !== 24 || id === undefined || seen.has(id)) continue;
    seen.add(id);
    yield { at, id };
  }
}
