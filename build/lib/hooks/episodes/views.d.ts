import type { Failure, StepReport } from "../budget/budget.js";
import type { Episode } from "./episode.js";
import type { Checkpoint, Continuation } from "./records.js";
export interface EpisodeSummary {
    id: string;
    provider: string;
    session: string;
    state: "open" | "closed";
    /** `ended` if the provider said so, `interrupted` if the episode was recovered. */
    outcome: "ended" | "interrupted" | null;
    /** The provider's word for why it ended. */
    reason: string | null;
    branch: string | null;
    startedAt: string;
    endedAt: string | null;
    promptCount: number;
    failures: Failure[];
    worktree: string | null;
    /** The episode that this one resumed. */
    previous: string | null;
}
export interface EpisodeDetail extends EpisodeSummary {
    prompts: {
        at: string;
        text: string;
        cut?: boolean;
    }[];
    notes: {
        at: string;
        text: string;
    }[];
    checkpoints: Checkpoint[];
    continuation: Continuation | null;
    /** What the end hook did with its budget, if it lived to say. */
    end: {
        ms: number;
        budgetMs: number;
        budgetSetBy: string;
        reserveMs: number;
        steps: StepReport[];
    } | null;
}
export declare function summaryOf(episode: Episode): EpisodeSummary;
/** When an interrupted session really stopped is unknown; it was not when it was found. */
export declare function endedAt({ ended, lastSeenAt }: Episode): string | undefined;
export declare function detailOf(episode: Episode): EpisodeDetail;
/** A session with prompts must have left lines that its reader knows. */
export declare function transcriptFailures({ continuation, prompts }: Episode): Failure[];
