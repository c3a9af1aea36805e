import { dirname, join } from "node:path";
import process from "node:process";
import { Budget } from "../budget/budget.ts";
import { CLI_FILE } from "../bundles.ts";
import { composeBriefing } from "../episodes/briefing.ts";
import type { Episode } from "../episodes/episode.ts";
import { recover, unsettledEpisodes } from "../episodes/recovery.ts";
import { needsReindex, reindexRecent } from "../episodes/reindex.ts";
import { latestEpisode } from "../episodes/sessions.ts";
import { assess, currentHead } from "../episodes/situation.ts";
import { withholdBefore } from "../episodes/withheld.ts";
import { launchCommand } from "../support/runtime.ts";
import { now } from "../support/time.ts";
import { deliver } from "./delivery.ts";
import { contextOf, movedTo } from "./context.ts";
import { type Hook, signature, tableBudgetMs } from "./hook.ts";
import { belongsTo, draftFor, open } from "./opening.ts";
import { runHook } from "./runner.ts";

runHook("start", async (hook) => {
  const { store, place, event: { occasion } } = hook;
  const budget = new Budget({ totalMs: tableBudgetMs(hook) });
  const head = await currentHead(place, budget);
  const context = contextOf(hook, head);

  const latest = await ownLatestEpisode(hook, budget);
  const known = endedBeforeItStarted(hook, latest) || belongsTo(hook, latest) ? latest : undefined;
  const episode = known ?? draftFor(hook, latest, context);
  try {
    // What it copied from its parent may since have been forgotten, and is not its own work.
    if (occasion === "fork") withholdBefore(store, episode, episode.opened.at);
    if (!known) open(hook, episode);
  } catch (error) {
    hook.complain(error);
  }

  const others = await recoverOthers(hook, budget, episode.id);
  if (!episode.ended) {
    const situation = await assess({ store, place, head, occasion, episode, others, budget });
    const cli = join(dirname(process.argv[1] ?? ""), CLI_FILE);
    const briefing = composeBriefing(situation, launchCommand(cli));
    if (briefing) deliver(hook, episode, briefing, situation.subject?.id);
  }

  for (const { step, detail } of budget.failures) hook.complain(`${step}: ${detail}`);
  const moved = episode.ended ? [] : movedTo(episode, context);
  store.append(episode, [...moved, { type: "started", at: now(), occasion, ...signature(hook) }]);
});

/** The session's latest episode, closed first if this is a resume after a crash. */
async function ownLatestEpisode(hook: Hook, budget: Budget): Promise<Episode | undefined> {
  const { store, event, complain: onError } = hook;
  const latest = latestEpisode(store, event);
  if (latest && !latest.ended && event.occasion === "resume") {
    const step = { name: "recovery", share: 0.3 };
    await budget.run(step, (deadline) => recover(store, [latest], deadline, { onError }));
  }
  return latest;
}

/** On a quick quit, the end hook can finish before the start hook's process has begun. */
function endedBeforeItStarted({ event }: Hook, episode: Episode | undefined): boolean {
  return event.occasion === "new" && episode?.ended?.outcome === "ended" &&
    episode.starts.length === 0 && episode.prompts.length === 0;
}

/** Finishes what other sessions left undone, and gives them as they now stand. */
async function recoverOthers(hook: Hook, budget: Budget, ownId: string): Promise<Episode[]> {
  const { store, complain: onError } = hook;
  if (needsReindex(store)) {
    await budget.run({ name: "reindex", share: 0.3 }, (deadline) => reindexRecent(store, deadline));
  }
  const ids = store.catalog.unsettled().filter((id) => id !== ownId);
  if (ids.length === 0) return [];
  const others = unsettledEpisodes(store, ids);
  const step = { name: "recovery", share: 0.5 };
  await budget.run(step, (deadline) => recover(store, others, deadline, { onError }));
  return others;
}
