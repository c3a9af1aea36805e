import { type Store } from "../store.js";
export interface StoreFault {
    path: string;
    /** `denied` by its mode or owner, a `misfit` such as a folder in a file's place, or `garbage`. */
    kind: "denied" | "misfit" | "garbage";
    /** Hooks go on without a journal or a file of the index, and need everything else. */
    part: "folder" | "journal" | "index" | "other";
    ownerId: number;
}
export declare function findFaults(store: Store): StoreFault[];
/** Notes a store that this user may not enter, which would otherwise pass for an empty one. */
export declare function skipIfClosed(store: Store): void;
/** Gives the path to remove so that the index is rebuilt, if `fault` is in the index. */
export declare function indexAround(store: Store, fault: StoreFault): string | undefined;
