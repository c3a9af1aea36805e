import { type WordIndex, type Workspace } from "../../store/mod.js";
/** A workspace whose user may be told of slow work. */
export interface Asker extends Workspace {
    progress?(text: string): void;
}
export declare function withIndex<T>({ store, progress }: Asker, use: (index: WordIndex) => T): T;
/** No word begins with a slash. With the one at its end, a folder's key begins those of its files. */
export declare function pathKey(path: string): string;
