import { writeSync } from "node:fs";
import process from "node:process";
import type { Episode } from "../episodes/episode.ts";
import { holdBriefing } from "../episodes/held_briefings.ts";
import type { Briefing } from "../providers/protocol.ts";
import { PROTOCOLS } from "../providers/protocols.ts";
import { now } from "../support/time.ts";
import { type Hook, viaOf } from "./hook.ts";

/** Prints a briefing, or holds it for the prompt hook, unless another start hook is doing so. */
export function deliver(hook: Hook, episode: Episode, briefing: Briefing, from?: string): void {
  const { store, event } = hook;
  const current = claim(hook, episode, from);
  if (!current) return;
  const { deafAtStart, output } = PROTOCOLS[event.provider];
  // A client that does not wait for this hook may have sent its first prompt already.
  const overtaken = current.prompts.length > 0 && current.starts.length === 0;
  const isHeld = deafAtStart && (deafAtStart.includes(event.occasion) || overtaken);
  const line = JSON.stringify(output(briefing, isHeld ? "prompt" : "start")) + "\n";
  if (isHeld) holdBriefing(store, episode.id, line);
  else writeSync(1, line);
}

/**
 * Appends are ordered, so of several hooks exactly one finds that its claim came first. That one
 * gets the episode as it now stands.
 */
function claim(hook: Hook, episode: Episode, from: string | undefined): Episode | undefined {
  const { store } = hook;
  const { pid } = process;
  const at = now();
  try {
    store.append(episode, [{ type: "briefed", at, via: viaOf(hook), pid, from }]);
    const current = store.read(episode.id);
    return current?.briefings.some((claim) => claim.pid === pid && claim.at === at)
      ? current
      : undefined;
  } catch (error) {
    // A store that takes no writes still has history to give.
    hook.complain(error);
    return episode;
  }
}
