import { Catalog } from "./catalog.js";
import { type Episode } from "./episode.js";
import { type AppendOptions, type ReadOptions } from "./journal.js";
import type { JournalRecord } from "./records.js";
/** The journals of one repository. They are the truth; the catalog only finds them quickly. */
export declare class Store {
    #private;
    readonly directory: string;
    readonly catalog: Catalog;
    constructor(directory: string);
    get exists(): boolean;
    create(): void;
    journalPath(id: string): string;
    has(id: string): boolean;
    /** In no order. Its cost grows with history, so it is not for a hook's ordinary path. */
    allIds(): string[];
    read(id: string | null | undefined, options?: ReadOptions): Episode | undefined;
    /** Writes `records`, and brings `episode` up to date with them. */
    append(episode: Episode, records: JournalRecord[], options?: AppendOptions): void;
}
