import type { EpisodeWithContinuation } from "../../episode/episode.js";
import type { Task } from "../../episode/records.js";
import { type Clock } from "../../support/time.js";
export interface ThreadTask extends Task {
    /** Names the task in later records, which must hold none of its words. */
    key: string;
    episode: string;
    at: string;
    isOpen: boolean;
}
/** Lists the tasks that `episodes`, the latest first, left open at their own ends. */
export declare function tasksOf(episodes: EpisodeWithContinuation[], clock: Clock): ThreadTask[];
