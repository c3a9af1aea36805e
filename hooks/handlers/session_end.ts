import { existsSync } from "node:fs";
import process from "node:process";
import { Budget } from "../budget/budget.ts";
import { closeEpisode } from "../episodes/closing.ts";
import { TREE_LEFT } from "../episodes/end_steps.ts";
import { latestEpisode } from "../episodes/sessions.ts";
import { mainCheckout } from "../git/repository.ts";
import { endBudget } from "../providers/end_budget.ts";
import { PROTOCOLS } from "../providers/protocols.ts";
import { changesTo, contextOf, headOf } from "./context.ts";
import type { Hook } from "./hook.ts";
import { draftFor, open } from "./opening.ts";
import { runHook } from "./runner.ts";
import { clearTrail } from "./whereabouts.ts";

// A signal never stops the close. It stops the optional steps, and the seal follows at once.
let onSignal = (signal: string) => void (earlySignal = signal);
let earlySignal: string | undefined;
for (const signal of ["SIGTERM", "SIGHUP", "SIGINT"]) process.on(signal, () => onSignal(signal));

runHook("end", async (hook) => {
  const { store, event, place } = hook;
  const { ms, setBy } = endBudget({ ...hook, caller: event.provider, roots: configRoots(hook) });
  const budget = new Budget({ totalMs: ms });
  onSignal = (signal) => void budget.terminate(`the hook got ${signal}`);
  if (earlySignal) onSignal(earlySignal);

  const context = contextOf(hook, headOf(hook));
  const episode = latestEpisode(store, event) ?? open(hook, draftFor(hook, undefined, context));
  // Whatever now stands where a deleted worktree was says nothing about this session.
  const gone = !existsSync(episode.worktree ?? place.root) && !existsSync(event.cwd ?? place.root);
  const late = PROTOCOLS[event.provider].endsLate ?? false;
  const { worktree: _worktree, branch: _branch, head: _head, ...rest } = context;

  await closeEpisode({
    store,
    episode,
    repository: gone ? new Error(TREE_LEFT.removed) : place.repository,
    reason: event.reason,
    context: changesTo(episode, gone || late ? rest : context),
    late,
    budget,
    budgetSetBy: setBy,
  });
  clearTrail(hook);
});

/** Where the launch began, the top of its working tree, and the main checkout. */
function configRoots({ event, place: { root, repository } }: Hook): string[] {
  const main = repository ? mainCheckout(repository) : root;
  return [...new Set([event.projectDir ?? event.cwd ?? root, root, main])];
}
