// An episode as `log --json` and `show --json` print it. These fields are public.

import type { Failure, StepReport } from "../budget/budget.ts";
import { endFailures } from "./end_steps.ts";
import type { Episode } from "./episode.ts";
import type { Checkpoint, Continuation } from "./records.ts";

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
  prompts: { at: string; text: string; cut?: boolean }[];
  notes: { at: string; text: string }[];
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

export function summaryOf(episode: Episode): EpisodeSummary {
  const { id, opened, ended } = episode;
  return {
    id,
    provider: opened.provider,
    session: opened.session,
    state: ended ? "closed" : "open",
    outcome: ended?.outcome ?? null,
    reason: ended?.reason ?? null,
    branch: episode.branch ?? null,
    startedAt: opened.at,
    endedAt: endedAt(episode) ?? null,
    promptCount: episode.prompts.length,
    failures: [
      ...episode.compactions.flatMap(({ failures }) => failures),
      ...endFailures(episode),
      ...transcriptFailures(episode),
    ],
    worktree: episode.worktree ?? null,
    previous: opened.previous ?? null,
  };
}

/** When an interrupted session really stopped is unknown; it was not when it was found. */
export function endedAt({ ended, lastSeenAt }: Episode): string | undefined {
  return ended?.outcome === "interrupted" ? lastSeenAt : ended?.at;
}

export function detailOf(episode: Episode): EpisodeDetail {
  const { sealed } = episode;
  return {
    ...summaryOf(episode),
    prompts: episode.prompts.map(({ at, text, cut }) => ({ at, text, ...(cut && { cut }) })),
    notes: episode.notes.map(({ at, text }) => ({ at, text })),
    checkpoints: episode.checkpoints,
    continuation: episode.continuation ?? null,
    end: sealed
      ? {
        ms: sealed.ms,
        budgetMs: sealed.budgetMs,
        budgetSetBy: sealed.budgetSetBy,
        reserveMs: sealed.reserveMs,
        steps: sealed.steps,
      }
      : null,
  };
}

/** A session with prompts must have left lines that its reader knows. */
export function transcriptFailures({ continuation, prompts }: Episode): Failure[] {
  if (continuation?.transcript.status !== "unrecognised" || prompts.length === 0) return [];
  const detail = "no line of the transcript was recognised; its format may have changed";
  return [{ step: "transcript", kind: "failed", detail }];
}
