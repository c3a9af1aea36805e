import type { Deadline } from "../budget/deadline.js";
import type { Clock } from "../support/time.js";
import { Store } from "./store.js";
/** Gives a reader the store with a whole index. A lost one is rebuilt in memory, not on disk. */
export declare function withWholeIndex(store: Store): Store;
export declare function rebuildLostIndex(store: Store): void;
/** Whether {@linkcode catchUp} has anything to do. */
export declare function isBehind(store: Store): boolean;
/** Does the upkeep that a start has time for: of a lost index, it rebuilds enough for a briefing. */
export declare function catchUp(store: Store, clock: Clock, deadline: Deadline): void;
/** Does all the upkeep, and tells whether the index had to be rebuilt. */
export declare function repairStore(store: Store, clock: Clock): boolean;
/** Counts the journals that the index lacks, as after a power cut or a copy from elsewhere. */
export declare function unlistedCount(store: Store): number;
/** Tries to write where the store is or would be. If that fails, it says where and why. */
export declare function probeWriting(store: Store, pid: number): {
    directory: string;
    error: unknown;
} | undefined;
