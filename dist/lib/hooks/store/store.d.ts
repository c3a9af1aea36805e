import type { Episode } from "../episode/episode.js";
import type { JournalRecord } from "../episode/records.js";
import { type IndexFiles } from "./index_files.js";
import { type ConversationPart } from "./journal/outline.js";
/** The key to a store's index. mod.ts does not export it, so other folders cannot reach the index. */
export declare const INDEX: unique symbol;
export interface ReadOptions {
    /** Default: all of it or, in a hook, the `latest`. */
    conversation?: ConversationPart;
}
export interface StoreOptions {
    index?: IndexFiles;
    /** A hook reads only part of a long journal, and saves an outline for the hooks after it. */
    isForHook?: boolean;
    skipped?: Map<string, unknown>;
}
/** The history of one repository. The journals are the truth; the index only finds them quickly. */
export declare class Store {
    #private;
    readonly directory: string;
    readonly [INDEX]: IndexFiles;
    /** The files that could not be read, each with its error. Readers go on without them. */
    readonly skipped: Map<string, unknown>;
    constructor(directory: string, { index, isForHook, skipped }?: StoreOptions);
    read(id: string | null | undefined, options?: ReadOptions): Episode | undefined;
    /** Writes `records`, and brings `episode` up to date with them. */
    append(episode: Episode, records: JournalRecord[], options?: {
        sync?: boolean;
    }): void;
}
export declare function journalsDirectory({ directory }: Store): string;
export declare function journalPath(store: Store, name: string): string;
export declare function outlineName(id: string): string;
export declare function hasJournal(store: Store, id: string): boolean;
/** Lists the ids in no order. Its cost grows with the history, so hooks do not normally call it. */
export declare function allIds(store: Store): string[];
