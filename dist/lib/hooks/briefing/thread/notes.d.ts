import type { Note } from "../../episode/episode.js";
import { type Extent, type Store } from "../../store/mod.js";
import { type Lineage } from "./lineage.js";
export interface ThreadNote extends Note {
    /** It was left on another branch, before this one was made from it. */
    isInherited: boolean;
}
/** Lists the pinned notes and those of the thread, oldest first. */
export declare function notesOn(store: Store, lineage: Lineage, extent: Extent): ThreadNote[];
