import type { Episode } from "../episode/episode.js";
import { type Workspace } from "../store/mod.js";
import { type PreparedBriefing } from "./prepare.js";
/** A briefing as `brief --json` prints it. All its fields are null if there is nothing to say. */
export interface BriefingView {
    text: string | null;
    /** The one line that the person is shown. */
    notice: string | null;
    /** The id of the episode that it is mainly about. */
    episode: string | null;
}
/**
 * Gives the briefing here, on `branch`, or up to the episode that `from` names. If there is none,
 * `otherwise` says why.
 */
export declare function briefingAsked(workspace: Workspace, program: string, { branch, from }?: {
    branch?: string;
    from?: string;
}): Promise<{
    view: BriefingView;
    otherwise?: string;
}>;
/** Another branch's thread, or the thread up to one episode, in place of this worktree's. */
interface PreviewTarget {
    branch?: string;
    from?: Episode;
}
/** Prepares what a new session would be told. It writes nothing, and its time counts from now. */
export declare function previewBriefing(workspace: Workspace, program: string, { branch, from }?: PreviewTarget): Promise<PreparedBriefing>;
export {};
