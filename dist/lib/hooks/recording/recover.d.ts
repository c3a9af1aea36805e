import { type Deadline } from "../budget/deadline.js";
import type { Episode } from "../episode/episode.js";
import type { System } from "../platform/system.js";
import { type Store, type Workspace } from "../store/mod.js";
export interface RecoveryOptions {
    /** Work out the result, and leave the store as it is. */
    dryRun?: boolean;
    /** Is told of what could not be written. Recovery goes on in memory, for the briefing's sake. */
    onError?: (error: unknown) => void;
}
/** Reads the episodes that are not settled, the most recently active first. */
export declare function unsettledEpisodes(store: Store, ids?: string[]): Episode[];
/** Picks the open episodes whose sessions can send no more events. */
export declare function abandonedAmong(episodes: Episode[], { clock, env }: System, deadline: Deadline): Promise<Episode[]>;
/** Recovers `episodes` and updates them in place, so that what was done by the deadline counts. */
export declare function recover(workspace: Workspace, episodes: Episode[], deadline: Deadline, { dryRun, onError }?: RecoveryOptions): Promise<void>;
