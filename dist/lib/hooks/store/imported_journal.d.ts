import type { Episode } from "../episode/episode.js";
import type { JournalRecord } from "../episode/records.js";
import type { Workspace } from "./workspace.js";
/** The store could not be written. Unlike a bad transcript, this stops the whole import. */
export declare class CannotStore extends Error {
}
export declare class ImportedJournal {
    #private;
    constructor({ store, pid }: Workspace, id: string);
    /** Adds records to the draft, which no reader sees. */
    add(records: JournalRecord[]): void;
    /**
     * Makes the draft the journal of `episode`. It gives false if a hook or another import was first.
     * The index is written before, so that no kill can hide a journal.
     */
    publish(episode: Episode): Promise<boolean>;
    removeDraft(): void;
}
/** Removes the drafts of imports that were killed. One of those may have had this process's pid. */
export declare function removeAbandonedDrafts({ store, pid, isRunning }: Workspace): void;
