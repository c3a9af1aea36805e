// Tells one turn in two copies: in two clones' episodes of a session, or in a fork and its parent.

import type { Turn } from "../../providers/transcript/turns.ts";
import { shortHash } from "../../support/hash.ts";
import { keyOf, SAME_PROMPT_MS } from "../conversation.ts";

/** Both are of one session. A turn that only a hook saw has the hook's time, which is a little off the transcript's. */
export function isSameTurn(first: Turn, second: Turn): boolean {
  if (first.at === second.at) return true;
  const isHooks = first.outcome === "unknown" || second.outcome === "unknown";
  return isHooks && Math.abs(Date.parse(first.at) - Date.parse(second.at)) <= SAME_PROMPT_MS &&
    tagOf(first) === tagOf(second);
}

/** Whether `turn` has an end that `other`, a copy of it that was made too early, lacks. */
export function isFuller(turn: Turn, other: Turn): boolean {
  const isOver = ({ outcome }: Turn) => outcome !== "unanswered" && outcome !== "unknown";
  return isOver(turn) && !isOver(other);
}

/**
 * Names the turns that have a request, each by its client, its time and 12 bits of that request. Those
 * are too few to confirm a guess at it.
 */
export function turnNames(provider: string, turns: Turn[]): string[] {
  return turns.filter(({ said }) => said.length > 0)
    .map((turn) => `${provider} ${turn.at} ${tagOf(turn)}`);
}

export type NameTest = (provider: string, turn: Turn) => boolean;

export function nameTest(names: string[]): NameTest {
  const known = new Set(names);
  return (provider, turn) => turnNames(provider, [turn]).some((name) => known.has(name));
}

function tagOf({ said: [first] }: Turn): string {
  // A copy may have its paths and secrets replaced, so only the words before those count.
  const start = keyOf(first?.text ?? "").slice(0, 24).replace(/[/\\.~[].*/, "");
  return shortHash(start).slice(0, 3);
}
