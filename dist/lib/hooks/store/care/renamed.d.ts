import type { Project } from "../location.js";
/** The history of a project that is no longer where it was. */
export interface LeftHistory {
    formerRoot: string;
    storeDirectory: string;
    episodeCount: number;
    lastSeenAt: string;
}
/** Lists the histories that may be this project's from before a rename, the latest first. */
export declare function leftHistories({ root, repository, storeDirectory }: Project): LeftHistory[];
/**
 * Moves the history that the project had at `formerRoot` into its store, and counts the episodes.
 * @throws If no history was left behind there.
 */
export declare function bringHistory(project: Project, formerRoot: string): number;
