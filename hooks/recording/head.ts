import type { Budget } from "../budget/budget.ts";
import { resolveHead } from "../git/commands.ts";
import { type Head, readHead } from "../git/repository.ts";
import type { Workspace } from "../store/mod.ts";

/** How long one question to git may keep a starting session waiting. */
export const GIT_AT_START_MS = 700;

/** Finds HEAD. It is `undefined` outside git, or if git has to be asked and takes too long. */
export async function currentHead(
  { project: { repository }, env }: Workspace,
  budget: Budget,
): Promise<Head | undefined> {
  if (!repository) return undefined;
  const step = { name: "head", limitMs: GIT_AT_START_MS };
  return readHead(repository) ??
    await budget.run(step, (deadline) => resolveHead({ repository, env, deadline }));
}
