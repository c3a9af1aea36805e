import type { Episode, EpisodeWithContinuation } from "../../episode/episode.js";
import { type WorkPlace } from "../../episode/thread.js";
import { type Workspace } from "../../store/mod.js";
import { type Lineage, type Stretch } from "./lineage.js";
export interface Member extends EpisodeWithContinuation {
    /** It is from before the branch was made. */
    isInherited: boolean;
}
export interface ThreadQuery {
    place: WorkPlace;
    lineage: Lineage;
    /** Episodes that the index does not list yet. */
    unlisted: Episode[];
    /** Episodes that come later than this in the order are left out. */
    latestOrder?: number;
}
export declare function isEpisodeOn(stretch: Stretch, episode: Episode): boolean;
/** Gives the thread's episodes of real work, the latest first or, if it has none, one minor one. */
export declare function membersOf(workspace: Workspace, query: ThreadQuery): Member[];
export declare function recallOf({ starts }: Episode): import("../../episode/records.js").Recall | undefined;
