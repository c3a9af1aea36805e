export interface IndexFiles {
    has(name: string): boolean;
    list(folder: string): string[];
    /** Gives "" for a missing file. With `tailBytes`, the start of a longer file may be left out. */
    read(name: string, tailBytes?: number): string;
    write(name: string, text: string, flag?: "w" | "a"): void;
    remove(name: string): void;
    writtenMs(name: string): number | undefined;
}
/** A file or folder that cannot be read counts as empty, and is noted in `skipped`. */
export declare function indexOnDisk(directory: string, skipped: Map<string, unknown>): IndexFiles;
export declare function indexInMemory(): IndexFiles;
