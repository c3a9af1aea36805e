import type { Budget } from "../budget/budget.js";
import type { Episode } from "../episode/episode.js";
import type { Recall } from "../episode/records.js";
import { type WorkPlace } from "../episode/thread.js";
import type { Head } from "../git/repository.js";
import type { Occasion } from "../providers/protocol.js";
import { type Workspace } from "../store/mod.js";
import { type Member } from "./thread/members.js";
import { type Merge } from "./thread/merges.js";
import { type Movement } from "./thread/movement.js";
import { type ThreadNote } from "./thread/notes.js";
import { type ThreadTask } from "./thread/tasks.js";
export interface BriefingContent {
    /**
     * A `handover` tells of another session's work, `own` of this session's own, and `changes` only
     * of what happened while it was away.
     */
    kind: "handover" | "own" | "changes";
    place: WorkPlace;
    /** The episode that the briefing is mainly about. */
    subject?: Member;
    /** The thread's episodes before the subject, and the asides after it. Both are oldest first. */
    earlier: Member[];
    later: Member[];
    /** The earlier episode that best says what the work is for. */
    beginning?: Member;
    tasks: ThreadTask[];
    movement?: Movement;
    merges: Merge[];
    /** Of the files that the subject left uncommitted, those touched since. Absent if unknown. */
    touched?: string[];
    notes: ThreadNote[];
    /** The other sessions that are running in this worktree. */
    live: Episode[];
    /** What the next start needs to know of the older episodes. */
    recall?: Recall;
}
export interface StartingSession {
    occasion: Occasion;
    /** The session's own episode. A preview has none. */
    episode?: Episode;
    head: Head | undefined;
    budget: Budget;
    /** A preview may be of another place than this worktree, and end with a given episode. */
    place?: WorkPlace;
    upTo?: Episode;
}
/** `others` are the other episodes that were unsettled, as recovery has left them. */
export declare function selectContent(workspace: Workspace, session: StartingSession, others: Episode[]): Promise<BriefingContent>;
