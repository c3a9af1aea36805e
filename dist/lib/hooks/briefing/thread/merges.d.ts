import type { Deadline } from "../../budget/deadline.js";
import type { Episode } from "../../episode/episode.js";
import { type Workspace } from "../../store/mod.js";
import type { Lineage } from "./lineage.js";
export interface Merge {
    branch: string;
    /** The last episode on that branch. */
    episode: Episode;
}
/** Looks at what came in after the commit `since`. It runs git only if there is a branch to look for. */
export declare function mergesInto({ store, project: { repository }, env }: Workspace, lineage: Lineage, { since, head }: {
    since: string;
    head: string;
}, deadline: Deadline): Promise<Merge[]>;
