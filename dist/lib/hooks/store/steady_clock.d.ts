import { type Store } from "./store.js";
/** Gives a time that is later than any which the store has seen. It writes nothing. */
export declare function steadyNow(store: Store, wallMs: number): number;
/** Makes sure that later readings come after `steadyMs`. `wallMs` is given for a reading just taken. */
export declare function advanceClock(store: Store, steadyMs: number, wallMs?: number): void;
/** Release 0.1.0 kept no such clock. */
export declare function hasClock(store: Store): boolean;
