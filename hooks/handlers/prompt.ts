import { latestEpisode } from "../episodes/sessions.ts";
import { storedWhole } from "../episodes/stored_text.ts";
import { PROTOCOLS } from "../providers/protocols.ts";
import { belongsTo, contextOf, draftFor, headOf, movedTo, open, signature } from "./hook.ts";
import { runHook } from "./runner.ts";

runHook("prompt", async (hook) => {
  const { store, event } = hook;
  if (event.prompt === undefined) return;
  const head = headOf(hook);
  const context = contextOf(hook, head);
  const latest = latestEpisode(store, event, { skipPrompts: true });
  const episode = belongsTo(hook, latest) ? latest : open(hook, draftFor(hook, latest, context));

  store.append(episode, [...movedTo(episode, context), {
    type: "prompt",
    at: hook.beganAt,
    ...storedWhole(context.textOff ? "" : event.prompt),
    ...signature(hook),
  }], { sync: true });

  if (PROTOCOLS[event.provider].deafAtStart && episode.briefings.length === 0) {
    const { budgetFor, deliverBriefing, recoverOthers } = await import("./brief.ts");
    const budget = budgetFor(hook);
    const others = await recoverOthers(hook, budget, episode.id);
    await deliverBriefing(hook, { episode, others, head, budget });
  }
});
