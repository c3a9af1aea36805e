// The optional steps of an end, and what a journal says became of them.

import { type Failure, failuresOf, type Step } from "../budget/budget.ts";
import { msSince } from "../support/time.ts";
import { processExists } from "./client.ts";
import type { Episode } from "./episode.ts";

/** The checkpoint's share leaves the continuation time of its own, however long git takes. */
export const CHECKPOINT_STEP = { name: "checkpoint", costMs: 40, share: 0.6 } satisfies Step;
export const CONTINUATION_STEP = { name: "continuation", costMs: 30 } satisfies Step;

/** Why a checkpoint fails on purpose. Journals hold these words, so they must not change. */
export const TREE_LEFT = {
  switched: "the branch was switched after the last turn",
  removed: "the worktree was removed before the end",
};

/** Whether the working tree was no longer the episode's own when it ended. */
export function leftItsTree(episode: Episode): boolean {
  return endFailures(episode).some(({ detail }) => Object.values(TREE_LEFT).includes(detail));
}

/** Whether an end hook is at work on the episode right now. */
export function isBeingSealed({ ended, sealed }: Episode): boolean {
  return ended?.outcome === "ended" && !sealed && msSince(ended.at) < ended.budgetMs &&
    processExists(ended.pid);
}

/** The work that did not happen when the episode ended. */
export function endFailures(episode: Episode): Failure[] {
  const { ended, sealed, continuation, checkpoints, head } = episode;
  if (sealed) return failuresOf(sealed.steps);
  if (ended?.outcome !== "ended" || isBeingSealed(episode)) return [];
  // Killed without warning: what it did not write, it did not do.
  const inGit = head !== undefined;
  return [
    ...(inGit && checkpoints.at(-1)?.trigger !== "end" ? [CHECKPOINT_STEP] : []),
    ...(!continuation || continuation.completedLater ? [CONTINUATION_STEP] : []),
  ].map(({ name }) => ({ step: name, kind: "terminated", detail: "the end hook was killed" }));
}
