import type { Store } from "./store.js";
export declare function holdBriefing(store: Store, id: string, output: string): void;
/** If several hooks ask at once, only the one that deletes the file gets the briefing. */
export declare function takeBriefing(store: Store, id: string): string | undefined;
/** Held briefings quote other episodes, so none may outlive a deletion. */
export declare function dropBriefings(store: Store): void;
