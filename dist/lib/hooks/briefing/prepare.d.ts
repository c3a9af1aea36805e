import type { Episode } from "../episode/episode.js";
import type { Recall } from "../episode/records.js";
import type { WorkPlace } from "../episode/thread.js";
import type { Briefing } from "../providers/protocol.js";
import { type RecoveryOptions } from "../recording/recover.js";
import { type Workspace } from "../store/mod.js";
import { type StartingSession } from "./select.js";
export interface BriefingRequest extends StartingSession, RecoveryOptions {
    /** The shell words that run capture's command line. The briefing quotes them to the model. */
    program: string;
}
export interface PreparedBriefing {
    /** Absent if there is nothing to say. */
    briefing?: Briefing;
    /** The episode that the briefing is mainly about. */
    subject?: Episode;
    recall?: Recall;
    /** The place whose thread it is about. */
    place?: WorkPlace;
}
/** Recovers what other sessions left undone, selects what to say, and puts it into words. */
export declare function prepareBriefing(workspace: Workspace, request: BriefingRequest): Promise<PreparedBriefing>;
