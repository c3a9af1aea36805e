// The briefing that a session would have got if it had started just after a given episode, or after
// the last note that was left with it.

import { Budget } from "../budget/budget.ts";
import type { EpisodeWithContinuation } from "../episode/episode.ts";
import { endedAt } from "../episode/views.ts";
import { storedSettings, type Workspace } from "../store/mod.ts";
import { later } from "../support/time.ts";
import { renderBriefing } from "./render.ts";
import { selectContent } from "./select.ts";

/** It runs no git, so the briefing has no line on how git has moved since. */
export async function briefingAfter(
  workspace: Workspace,
  episode: EpisodeWithContinuation,
  program: string,
): Promise<string | null> {
  const { briefing: characters } = storedSettings(workspace.store);
  const { branch, branchId, worktree, checkout, continuation, notes } = episode;
  if (characters === "off" || continuation.weight === "none") return null;
  // A note that is left between two sessions is kept with the earlier one.
  const at = [endedAt(episode), ...notes.map(({ at }) => at)]
    .reduce<string>(later, continuation.lastActiveAt);
  const clock = () => Date.parse(at);
  const { content } = await selectContent({ ...workspace, clock }, {
    occasion: "new",
    head: undefined,
    budget: Budget.fromNow(Infinity),
    place: { branch, branchId, worktree, checkout },
    upTo: episode,
  }, []);
  const then = { ...content, notes: content.notes.filter((note) => note.at <= at) };
  const frame = { program, root: workspace.project.root, clock, characters };
  return renderBriefing(then, frame)?.text ?? null;
}
