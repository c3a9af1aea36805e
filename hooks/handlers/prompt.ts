import { writeSync } from "node:fs";
import type { Episode } from "../episodes/episode.ts";
import { takeBriefing } from "../episodes/held_briefings.ts";
import { latestEpisode } from "../episodes/sessions.ts";
import type { Store } from "../episodes/store.ts";
import { storedWhole } from "../episodes/stored_text.ts";
import { PROTOCOLS } from "../providers/protocols.ts";
import { msSince, sleep } from "../support/time.ts";
import { contextOf, headOf, movedTo } from "./context.ts";
import { signature } from "./hook.ts";
import { belongsTo, draftFor, open } from "./opening.ts";
import { runHook } from "./runner.ts";

const START_WAIT_MS = 1000;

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

  if (PROTOCOLS[event.provider].deafAtStart) await passOnBriefing(store, episode);
});

/** Prints the briefing that the start hook could not, giving one that still runs a moment. */
async function passOnBriefing(store: Store, { id, opened, starts }: Episode): Promise<void> {
  let hasStarted = starts.length > 0;
  while (!hasStarted && msSince(opened.at) < START_WAIT_MS) {
    await sleep(20);
    hasStarted = store.read(id)?.starts.length !== 0;
  }
  const output = takeBriefing(store, id);
  if (output) writeSync(1, output);
}
