// `import` and `pull` write each journal as a draft first, so that it appears whole or not at all. A
// draft that a kill left behind holds an episode's text, so the next of those commands removes it, and
// so does the deletion of that episode.

import { closeSync, existsSync, fdatasync, linkSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import type { Episode } from "../../episode/episode.ts";
import type { JournalRecord } from "../../episode/records.ts";
import { errorCode } from "../../support/errors.ts";
import { listDirectory, makePrivateDirectory } from "../../support/files.ts";
import { listPastEpisode } from "../sessions.ts";
import { dropAbridgement, journalPath, type Store } from "../store.ts";
import { placingJournal } from "../words/changes.ts";
import type { Workspace } from "../workspace.ts";
import { appendRecords } from "./lines.ts";

/** Says whether an episode is still wanted and, if it has a journal, whether that is to give way. */
export type Admission = "refuse" | "add" | "replace";

export class Draft {
  readonly #store: Store;
  readonly #path: string;
  #isBegun = false;

  constructor(store: Store, id: string, pid: number) {
    this.#store = store;
    this.#path = `${store.directory}/drafts/${id}.${pid}`;
  }

  add(records: JournalRecord[]): void {
    if (!this.#isBegun) {
      makePrivateDirectory(dirname(this.#path));
      this.remove();
    }
    appendRecords(this.#path, records, { create: !this.#isBegun });
    this.#isBegun = true;
  }

  /**
   * Makes the draft the journal of `episode`, and tells whether it did. The caller can read the next
   * episode while this one is put on disk, and `admit` is asked only after that.
   */
  async publish(episode: Episode, admit: () => Admission): Promise<boolean> {
    const fd = openSync(this.#path, "r+");
    await new Promise<void>((resolve, reject) =>
      fdatasync(fd, (error) => error ? reject(error) : resolve())
    ).finally(() => closeSync(fd));
    const admission = admit();
    if (admission === "refuse") return false;
    // The index comes first, so that no kill can hide a journal.
    listPastEpisode(this.#store, episode, this.#path);
    const path = journalPath(this.#store, episode.id);
    return placingJournal(this.#store, episode.id, () => {
      if (admission === "add") return placeIfAbsent(this.#path, path);
      dropAbridgement(this.#store, episode.id);
      renameSync(this.#path, path);
      return true;
    });
  }

  remove(): void {
    rmSync(this.#path, { force: true });
  }
}

/** `isUnwanted` is given each draft's episode, and the process that writes it. */
export function removeDrafts(
  { directory }: Store,
  isUnwanted: (id: string, pid: number) => boolean,
): void {
  for (const name of listDirectory(`${directory}/drafts`)) {
    const [id = "", pid] = name.split(".");
    if (isUnwanted(id, Number(pid))) rmSync(`${directory}/drafts/${name}`, { force: true });
  }
}

/** Removes the drafts of imports and pulls that were killed. One may have had this process's pid. */
export function removeAbandonedDrafts({ store, pid, isRunning }: Workspace): void {
  removeDrafts(store, (_id, writer) => writer === pid || !isRunning(writer));
}

/** A link, unlike a rename, never replaces a file. Some file systems have no links. */
function placeIfAbsent(from: string, to: string): boolean {
  try {
    linkSync(from, to);
  } catch (error) {
    if (errorCode(error) === "EEXIST" || existsSync(to)) return false;
    renameSync(from, to);
  }
  return true;
}
