import { existsSync } from "node:fs";
import type { Episode } from "../episode/episode.ts";
import { applyRecord, foldEpisode } from "../episode/fold.ts";
import { isEpisodeId } from "../episode/ids.ts";
import type { JournalRecord } from "../episode/records.ts";
import { listDirectory } from "../support/files.ts";
import { type IndexFiles, indexOnDisk } from "./index_files.ts";
import { appendRecords, type ReadOptions, readRecords } from "./journal.ts";

const EXTENSION = ".jsonl";

/** The key to a store's index. mod.ts does not export it, so other folders cannot reach the index. */
export const INDEX = Symbol();

/** The history of one repository. The journals are the truth; the index only finds them quickly. */
export class Store {
  readonly directory: string;
  readonly [INDEX]: IndexFiles;

  constructor(directory: string, index = indexOnDisk(`${directory}/index`)) {
    this.directory = directory;
    this[INDEX] = index;
  }

  read(id: string | null | undefined, options?: ReadOptions): Episode | undefined {
    if (!id || !isEpisodeId(id)) return undefined;
    return foldEpisode(id, readRecords(journalPath(this, id), options));
  }

  /** Writes `records`, and brings `episode` up to date with them. */
  append(episode: Episode, records: JournalRecord[], options?: { sync?: boolean }): void {
    appendRecords(journalPath(this, episode.id), records, options);
    for (const record of records) applyRecord(episode, record);
  }
}

export function journalsDirectory({ directory }: Store): string {
  return `${directory}/episodes`;
}

export function journalPath(store: Store, name: string): string {
  return `${journalsDirectory(store)}/${name}${EXTENSION}`;
}

export function hasJournal(store: Store, id: string): boolean {
  return isEpisodeId(id) && existsSync(journalPath(store, id));
}

/** Lists the ids in no order. Its cost grows with the history, so hooks do not normally call it. */
export function allIds(store: Store): string[] {
  return listDirectory(journalsDirectory(store))
    .filter((name) => name.endsWith(EXTENSION))
    .map((name) => name.slice(0, -EXTENSION.length))
    .filter(isEpisodeId);
}
