import { existsSync } from "node:fs";
import { join } from "node:path";
import { listDirectory, makePrivateDirectory } from "../support/files.ts";
import { Catalog } from "./catalog.ts";
import { applyRecord, type Episode, foldEpisode } from "./episode.ts";
import { type AppendOptions, appendRecords, type ReadOptions, readRecords } from "./journal.ts";
import type { JournalRecord } from "./records.ts";

const EPISODE_ID = /^[0-9a-f]{16}$/;
const EXTENSION = ".jsonl";

/** The journals of one repository. They are the truth; the catalog only finds them quickly. */
export class Store {
  readonly directory: string;
  readonly catalog: Catalog;
  readonly #journals: string;

  constructor(directory: string) {
    this.directory = directory;
    this.catalog = new Catalog(join(directory, "index"));
    this.#journals = join(directory, "episodes");
  }

  get exists(): boolean {
    return existsSync(this.#journals);
  }

  create(): void {
    if (this.exists) return;
    this.catalog.markCovered("complete");
    makePrivateDirectory(this.#journals);
  }

  journalPath(id: string): string {
    return `${this.#journals}/${id}${EXTENSION}`;
  }

  has(id: string): boolean {
    return EPISODE_ID.test(id) && existsSync(this.journalPath(id));
  }

  /** In no order. Its cost grows with history, so it is not for a hook's ordinary path. */
  allIds(): string[] {
    return listDirectory(this.#journals)
      .filter((name) => name.endsWith(EXTENSION))
      .map((name) => name.slice(0, -EXTENSION.length))
      .filter((id) => EPISODE_ID.test(id));
  }

  read(id: string | null | undefined, options?: ReadOptions): Episode | undefined {
    if (!id || !EPISODE_ID.test(id)) return undefined;
    return foldEpisode(id, readRecords(this.journalPath(id), options));
  }

  /** Writes `records`, and brings `episode` up to date with them. */
  append(episode: Episode, records: JournalRecord[], options?: AppendOptions): void {
    appendRecords(this.journalPath(episode.id), records, options);
    for (const record of records) applyRecord(episode, record);
  }
}
