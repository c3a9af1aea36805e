import { existsSync, statSync } from "node:fs";
import type { Episode } from "../episode/episode.ts";
import { applyRecord, foldEpisode } from "../episode/fold.ts";
import { isEpisodeId } from "../episode/ids.ts";
import type { JournalRecord, RecordType } from "../episode/records.ts";
import { errorCode } from "../support/errors.ts";
import { fileSize, listDirectory } from "../support/files.ts";
import { type IndexFiles, indexOnDisk } from "./index_files.ts";
import { appendRecords, readRecords } from "./journal/lines.ts";
import { type AbridgementFile, readAbridged } from "./journal/abridgement.ts";
import { changingJournal } from "./words/changes.ts";

const EXTENSION = ".jsonl";
/** A journal shorter than this is quickest to read whole. */
export const SHORT_BYTES = 256 << 10;

/** How much of the conversation is read. With `latest`, that of a long journal is abridged. */
export type ConversationPart = "none" | "prompts" | "latest";

const SKIPPED: Record<ConversationPart, RecordType[]> = {
  none: ["prompt", "turn_ended", "ingested", "turns", "fingerprints"],
  prompts: ["ingested", "turns", "fingerprints"],
  latest: [],
};

/** The key to a store's index. mod.ts does not export it, so other folders cannot reach the index. */
export const INDEX = Symbol();

export interface ReadOptions {
  /** Default: all of it. */
  conversation?: ConversationPart;
}

export interface StoreOptions {
  index?: IndexFiles;
  /** A hook saves the abridgement of a long journal, for the hooks after it. */
  savesAbridgements?: boolean;
  skipped?: Map<string, unknown>;
}

/** The history of one repository. The journals are the truth; the index only finds them quickly. */
export class Store {
  readonly directory: string;
  readonly [INDEX]: IndexFiles;
  /** The files that could not be read, each with its error. Readers go on without them. */
  readonly skipped: Map<string, unknown>;
  /** Its appends are not written. They are kept in `unsaved`, by episode. */
  readonly isPreview: boolean = false;
  readonly unsaved = new Map<string, JournalRecord[]>();
  readonly #savesAbridgements: boolean;

  constructor(
    directory: string,
    { index, savesAbridgements = false, skipped = new Map() }: StoreOptions = {},
  ) {
    this.directory = directory;
    this[INDEX] = index ?? indexOnDisk(`${directory}/index`, skipped);
    this.skipped = skipped;
    this.#savesAbridgements = savesAbridgements;
  }

  read(id: string | null | undefined, options: ReadOptions = {}): Episode | undefined {
    if (!id || !isEpisodeId(id)) return undefined;
    const path = journalPath(this, id);
    const part = options.conversation;
    try {
      const size = statSync(path, { throwIfNoEntry: false })?.size;
      if (!size) return undefined;
      const isWhole = part === undefined || size < SHORT_BYTES;
      const records = isWhole
        ? readRecords(path, part && SKIPPED[part])
        : readAbridged(path, SKIPPED[part], this.#abridgement(id));
      // A journal that was deleted a moment ago gives no record either.
      if (records.length === 0 && fileSize(path) === size) {
        this.skipped.set(path, new Error("the journal holds no record"));
      }
      return foldEpisode(id, records);
    } catch (error) {
      if (errorCode(error) === undefined) throw error;
      if (errorCode(error) !== "ENOENT" && (existsSync(path) || errorCode(error) === "EACCES")) {
        this.skipped.set(path, error);
      }
    }
  }

  #abridgement(id: string): AbridgementFile {
    const name = abridgementName(id);
    const stamp = this.#savesAbridgements && journalStamp(this, id);
    const write = (text: string) => {
      try {
        this[INDEX].write(name, text);
        // The episode may have been deleted meanwhile, or had text erased.
        if (journalStamp(this, id) !== stamp) dropAbridgement(this, id);
      } catch {
        // A store that is full or read-only can still be read.
      }
    };
    return {
      read: () => this[INDEX].read(name),
      write: this.#savesAbridgements ? write : undefined,
    };
  }

  /** Writes `records`, and brings `episode` up to date with them. */
  append(episode: Episode, records: JournalRecord[], options?: { sync?: boolean }): void {
    if (records.length === 0) return;
    const path = journalPath(this, episode.id);
    changingJournal(this, episode.id, () => appendRecords(path, records, options));
    for (const record of records) applyRecord(episode, record);
  }
}

export function journalsDirectory({ directory }: Store): string {
  return `${directory}/episodes`;
}

export function journalPath(store: Store, name: string): string {
  return `${journalsDirectory(store)}/${name}${EXTENSION}`;
}

/** Gives all that an episode's journal holds, also what later records have voided. */
export function writtenRecords(store: Store, id: string): JournalRecord[] {
  return readRecords(journalPath(store, id));
}

function abridgementName(id: string): string {
  return `abridged/${id}`;
}

export function dropAbridgement(store: Store, id: string): void {
  store[INDEX].remove(abridgementName(id));
}

export function hasJournal(store: Store, id: string): boolean {
  return isEpisodeId(id) && existsSync(journalPath(store, id));
}

/** Gives a text that changes whenever the journal does, or `undefined` if there is none. */
export function journalStamp(store: Store, id: string): string | undefined {
  const stats = isEpisodeId(id) && statSync(journalPath(store, id), { throwIfNoEntry: false });
  return stats ? `${stats.size}.${Math.floor(stats.mtimeMs)}` : undefined;
}

/** Lists the ids in no order. Its cost grows with the history, so hooks do not normally call it. */
export function allIds(store: Store): string[] {
  return listDirectory(journalsDirectory(store))
    .filter((name) => name.endsWith(EXTENSION))
    .map((name) => name.slice(0, -EXTENSION.length))
    .filter(isEpisodeId);
}
