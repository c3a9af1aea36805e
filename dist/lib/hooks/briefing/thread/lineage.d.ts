import { type WorkPlace } from "../../episode/thread.js";
import { type BranchHistory } from "../../git/branch_history.js";
import { type Workspace } from "../../store/mod.js";
/** One branch or worktree of a thread. The first is the thread's own, and the rest are inherited. */
export interface Stretch {
    /** One for each name that it has had. */
    places: WorkPlace[];
    branchId?: string;
    history?: BranchHistory;
    /** Only what was begun by this time counts. */
    untilMs: number;
}
export type Lineage = [own: Stretch, ...inherited: Stretch[]];
/** An episode or a note, as far as placing it needs. */
export interface Placed extends WorkPlace {
    head?: string | null;
    /** When it began, and when it was last heard of. */
    at: string;
    lastSeenAt?: string;
}
export declare function lineageOf(workspace: Workspace, place: WorkPlace): Lineage;
export declare function isOn({ places, branchId, history, untilMs }: Stretch, placed: Placed): boolean;
