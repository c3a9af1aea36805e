// Takes in what a plain `git fetch` or `git pull` has brought, before the history is read.

import type { Budget } from "../../budget/budget.ts";
import { Deadline } from "../../budget/deadline.ts";
import type { WorkPlace } from "../../episode/thread.ts";
import { forChanges, type Workspace } from "../../store/mod.ts";
import { hasNews } from "./backlog.ts";
import { type IntakeRequest, type IntakeResult, takeIn } from "./intake.ts";

const STEP = { name: "intake", share: 0.4, limitMs: 3000 };

/** Takes what a session that starts at `place` needs. What is left waits for a command. */
export async function takeInThread(
  workspace: Workspace,
  place: WorkPlace,
  budget: Budget,
): Promise<void> {
  const { project: { repository }, store, env } = workspace;
  if (!repository || !hasNews(store, repository, place.branch ?? "")) return;
  await budget.run(
    STEP,
    (deadline) => takeIn(workspace, { git: { repository, env, deadline }, episodes: place }),
  );
}

export async function takeInAll(
  workspace: Workspace,
  onProgress?: IntakeRequest["onProgress"],
): Promise<IntakeResult | undefined> {
  const { project: { repository }, store, env } = workspace;
  if (!repository || !hasNews(store, repository)) return;
  const git = { repository, env, deadline: new Deadline(Infinity) };
  return await takeIn(forChanges(workspace), { git, onProgress, episodes: "all" });
}
