// Bounds an episode's conversation, so that no hook's cost grows with it. The first and the latest
// turns stay whole. Those between become one turn, with what may still matter of them.

import { type Deed, newTurn, type Turn } from "../providers/transcript/turns.ts";
import { keepEnds } from "../support/text.ts";
import type { Episode } from "./episode.ts";

const FIRST = 3;
const LATEST = 40;
/** A prompt's or an answer's start and end are stored with its turn, up to this many characters. */
export const LONGEST_TEXT = 16_000;

const MIDDLE_CHARACTERS = 6000;
const MIDDLE_DEEDS = { file: 1500, commit: 200, writer: 1, task: 100, other: 0 };

export function abridged(episode: Episode): Episode {
  const { turns, prompts, turnEnds } = episode;
  return {
    ...episode,
    turns: turns.length > FIRST + 1 + LATEST
      ? [...turns.slice(0, FIRST), merged(turns.slice(FIRST, -LATEST)), ...turns.slice(-LATEST)]
      : turns,
    prompts: prompts.toSpliced(FIRST, prompts.length - FIRST - LATEST)
      .map((prompt) => ({ ...prompt, text: keepEnds(prompt.text, LONGEST_TEXT) })),
    turnEnds: turnEnds.slice(-LATEST),
  };
}

/** Whether an episode has as many turns as an abridged one, so that one of them may stand for more. */
export function isAbridged({ turns, prompts }: Episode): boolean {
  return Math.max(turns.length - 1, prompts.length) >= FIRST + LATEST;
}

function merged(turns: Turn[]): Turn {
  const [{ key, at }] = turns as [Turn];
  let room = MIDDLE_CHARACTERS;
  return {
    ...newTurn(key, at),
    lastAt: turns.findLast(({ lastAt }) => lastAt)?.lastAt,
    outcome: "unknown",
    said: turns.flatMap(({ said }) => said).reverse()
      .filter(({ isLasting, text }) => isLasting && text.length <= room && (room -= text.length))
      .reverse(),
    plan: turns.findLast(({ plan }) => plan)?.plan,
    summary: turns.findLast(({ summary }) => summary)?.summary,
    pullRequests: turns.flatMap(({ pullRequests }) => pullRequests).slice(-LATEST),
    deeds: lastingDeeds(turns.flatMap(({ deeds }) => deeds)),
  };
}

/** Keeps the latest of each kind. No check is judged, since the run that mended it may be gone. */
function lastingDeeds(deeds: Deed[]): Deed[] {
  const room = { ...MIDDLE_DEEDS };
  const paths = new Set<string>();
  const kindOf = (deed: Deed): keyof typeof room => {
    if (deed.kind === "run") return deed.commit ? "commit" : deed.mayWrite ? "writer" : "other";
    if (deed.kind !== "edit") return "task";
    return paths.size < paths.add(deed.path).size ? "file" : "other";
  };
  return deeds.reverse().filter((deed) => room[kindOf(deed)]-- > 0).reverse().map((deed) => {
    if (deed.kind === "edit") return { ...deed, fingerprints: undefined };
    return deed.kind === "run" ? { ...deed, verdict: undefined, error: undefined } : deed;
  });
}
