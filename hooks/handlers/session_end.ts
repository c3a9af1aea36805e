import { mainCheckout } from "../git/repository.ts";
import { endBudget } from "../providers/end_budget.ts";
import { updateRules } from "../recall/rules/rules.ts";
import { closeEpisode } from "../recording/close.ts";
import type { HookRun } from "../recording/hook_run.ts";
import { defineHook } from "./runner.ts";

export const handle = defineHook("end", async (hook) => {
  const limit = endBudget({ ...hook, caller: hook.event.provider, roots: configRoots(hook) });
  const budget = hook.newBudget({ totalMs: limit.ms });
  // A signal never stops the close. It stops the optional steps, and the seal follows at once.
  hook.onSignal?.((signal) => budget.terminate(`the hook got ${signal}`));
  await closeEpisode(hook, budget, limit);
  await updateRules(hook, budget);
});

/** Lists where the launch began, the top of its working tree, and the main checkout. */
function configRoots({ event, project: { root, repository } }: HookRun): string[] {
  const main = repository ? mainCheckout(repository) : root;
  return [...new Set([event.projectDir ?? event.cwd ?? root, root, main])];
}
