import process from "node:process";
import { Budget } from "../budget/budget.ts";
import { mainCheckout } from "../git/repository.ts";
import { endBudget } from "../providers/end_budget.ts";
import { closeEpisode } from "../recording/close.ts";
import type { HookRun } from "../recording/hook_run.ts";
import { runHook } from "./runner.ts";

// A signal never stops the close. It stops the optional steps, and the seal follows at once.
let onSignal = (signal: string) => void (earlySignal = signal);
let earlySignal: string | undefined;
for (const signal of ["SIGTERM", "SIGHUP", "SIGINT"]) process.on(signal, () => onSignal(signal));

runHook("end", async (hook) => {
  const limit = endBudget({ ...hook, caller: hook.event.provider, roots: configRoots(hook) });
  const budget = new Budget({ totalMs: limit.ms });
  onSignal = (signal) => void budget.terminate(`the hook got ${signal}`);
  if (earlySignal) onSignal(earlySignal);
  await closeEpisode(hook, budget, limit);
});

/** Lists where the launch began, the top of its working tree, and the main checkout. */
function configRoots({ event, project: { root, repository } }: HookRun): string[] {
  const main = repository ? mainCheckout(repository) : root;
  return [...new Set([event.projectDir ?? event.cwd ?? root, root, main])];
}
