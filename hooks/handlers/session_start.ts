import type { Budget } from "../budget/budget.ts";
import type { Episode } from "../episodes/episode.ts";
import { recover } from "../episodes/recovery.ts";
import { latestEpisode } from "../episodes/sessions.ts";
import { currentHead } from "../episodes/situation.ts";
import { PROTOCOLS } from "../providers/protocols.ts";
import { now } from "../support/time.ts";
import { budgetFor, deliverBriefing, recoverOthers } from "./brief.ts";
import { belongsTo, contextOf, draftFor, type Hook, movedTo, open, signature } from "./hook.ts";
import { runHook } from "./runner.ts";

runHook("start", async (hook) => {
  const { store, event } = hook;
  const budget = budgetFor(hook);
  const head = await currentHead(hook.place, budget);
  const context = contextOf(hook, head);

  const latest = await ownLatestEpisode(hook, budget);
  const isKnown = belongsTo(hook, latest) || endedBeforeItStarted(hook, latest);
  const episode = isKnown && latest ? latest : draftFor(hook, latest, context);
  try {
    if (!isKnown) open(hook, episode);
  } catch (error) {
    hook.complain(error);
  }

  const others = await recoverOthers(hook, budget, episode.id);
  const isHeard = !PROTOCOLS[event.provider].deafAtStart?.includes(event.occasion);
  if (isHeard && !episode.ended) await deliverBriefing(hook, { episode, others, head, budget });

  for (const { step, detail } of budget.failures) hook.complain(`${step}: ${detail}`);
  store.append(episode, [...movedTo(episode, context), {
    type: "started",
    at: now(),
    occasion: event.occasion,
    ...signature(hook),
  }]);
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
