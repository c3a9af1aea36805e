// Gets what capture has to say to the client. A briefing goes from the start hook or, where that is
// not heard, with a prompt.

import { carriesOn, isPleasantry } from "../digest/prose/prompt_kinds.ts";
import type { Episode } from "../episode/episode.ts";
import type { Briefing, Message } from "../providers/protocol.ts";
import { PROTOCOLS } from "../providers/runtime.ts";
import type { HookRun } from "../recording/hook_run.ts";
import { holdBriefing, holdsBriefing, takeBriefing } from "../store/mod.ts";
import { msSince, now, sleep } from "../support/time.ts";

const START_WAIT_MS = 1000;
/** A greeting may come before the first request. */
const MAX_OPENING_PROMPTS = 3;

/** Joins what a hook has to say into one reply, in the client's shape. */
export function outputOf(
  hook: HookRun,
  parts: (Message | undefined)[],
): string | undefined {
  const text = parts.flatMap((part) => part?.text ?? []).join("\n\n");
  if (!text) return undefined;
  const notice = parts.flatMap((part) => part?.notice ?? []).join("\n") || undefined;
  return PROTOCOLS[hook.event.provider].output({ text, notice }, hook.moment, hook)
    .map((line) => `${JSON.stringify(line)}\n`).join("");
}

/**
 * Gives what the start hook should print. It gives nothing if another start hook delivers the
 * briefing, or if the briefing has to wait for the next prompt.
 */
export function outputAtStart(
  hook: HookRun,
  episode: Episode,
  briefing: Briefing,
  handover: Briefing | undefined,
): string | undefined {
  const { store, event } = hook;
  const current = claimDelivery(hook, episode, briefing);
  if (!current) return undefined;
  try {
    if (handover) holdBriefing(store, episode.id, "handover", handover);
  } catch (error) {
    // The briefing itself needs no write.
    hook.logProblem(error);
  }
  const { ignoresStartOutput } = PROTOCOLS[event.provider];
  // A client that does not wait for the start hook may have sent its first prompt already.
  const isTooLate = current.prompts.length > 0 && current.starts.length === 0;
  const isHeld = ignoresStartOutput && (ignoresStartOutput.includes(event.occasion) || isTooLate);
  if (!isHeld) return outputOf(hook, [briefing]);
  holdBriefing(store, episode.id, "briefing", briefing);
}

/** Gives the briefing that the start has left for this prompt. It waits briefly for a running start. */
export async function heldBriefing(
  { store, event, clock }: HookRun,
  { id, opened, starts }: Episode,
): Promise<Message | undefined> {
  if (!PROTOCOLS[event.provider].ignoresStartOutput) return undefined;
  let hasStarted = starts.length > 0;
  while (!hasStarted && msSince(opened.at, clock) < START_WAIT_MS) {
    await sleep(20);
    hasStarted = store.read(id, { conversation: "none" })?.starts.length !== 0;
  }
  return takeBriefing(store, id, "briefing");
}

/** Gives the handover that the start kept back, if the session opens with "go on". */
export function heldHandover(
  hook: HookRun,
  episode: Episode,
  prompt: string,
): Briefing | undefined {
  const isHeld = holdsBriefing(hook.store, episode.id, "handover");
  if (!isHeld || episode.prompts.length > MAX_OPENING_PROMPTS) return undefined;
  const handover = isPleasantry(prompt)
    ? undefined
    : takeBriefing(hook.store, episode.id, "handover");
  if (!handover || !carriesOn([prompt])) return undefined;
  claimDelivery(hook, episode, handover);
  return handover;
}

/**
 * Appends a claim. Appends are ordered, so of several start hooks exactly one finds that its claim
 * came first. That one gets the episode as it now stands.
 */
function claimDelivery(
  hook: HookRun,
  episode: Episode,
  { quoted, named }: Briefing,
): Episode | undefined {
  const { store, pid, via } = hook;
  const at = now(hook.clock);
  try {
    store.append(episode, [{ type: "briefed", at, via, pid, from: quoted[0], quoted, named }]);
    const current = store.read(episode.id, { conversation: "prompts" });
    const cameFirst = current?.briefings.some((claim) => claim.pid === pid && claim.at === at);
    return cameFirst ? current : undefined;
  } catch (error) {
    // A store that takes no writes still has history to give.
    hook.logProblem(error);
    return episode;
  }
}
