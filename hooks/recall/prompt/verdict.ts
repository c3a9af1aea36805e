// Says which matches are worth telling. Most prompts need no history, and must get none.

import type { Term } from "../search/query.ts";
import type { Match } from "./match.ts";

/**
 * The least strength, and the fewest words. Prompts from another project reach the first strength
 * less than once in a hundred times, and the second about once in ten.
 */
export const CLEAR = { strength: 0.15, words: 3 };
export const POSSIBLE = { strength: 0.085, words: 3 };
/** Two words meet by chance more often than three, so the best match needs more if it has no third. */
export const PAIR = { strength: 0.11, words: 2 };
/** A further episode must have this share of the best one's strength. */
const RUNNER_UP = 0.65;
const MOST_QUOTED = 2;

/** After so many prompts, a session has its own context, and most prompts go on from it. */
const FIRST_PROMPTS = 3;
/** So much more is then asked of a match. */
const LATER = 1.2;

/** A clear match is quoted, and a possible one named. */
export type Verdict = "clear" | "possible" | "weak";

export interface Judged extends Match {
  verdict: Verdict;
}

/**
 * `earlierPrompts` counts those that the session has had since it began or was compacted. A match
 * needs no third word to be clear if `wasAskedFor` finds the whole prompt in its request.
 */
export function judged(
  matches: Match[],
  earlierPrompts: number,
  wasAskedFor: (match: Match) => boolean = () => false,
): Judged[] {
  const isEarly = earlierPrompts < FIRST_PROMPTS;
  const clear = isEarly ? CLEAR : { ...CLEAR, strength: LATER * CLEAR.strength };
  const reaches = ({ strength, terms }: Match, bar: typeof CLEAR) =>
    strength >= bar.strength && countOf(terms) >= bar.words;
  const isPossible = (match: Match) => reaches(match, POSSIBLE) || reaches(match, PAIR);
  const clearOnes = matches.filter((match) =>
    reaches(match, clear) || (match.hasAll && isPossible(match) && wasAskedFor(match))
  );
  const best = isEarly ? matches.find(isPossible) : clearOnes[0];
  // Once one episode is worth naming, those that are nearly as good are as likely to be the right one.
  const near = { ...PAIR, strength: RUNNER_UP * (best?.strength ?? Infinity) };
  return matches.map((match, place) => {
    if (!reaches(match, near)) return { ...match, verdict: "weak" };
    return {
      ...match,
      verdict: place < MOST_QUOTED && clearOnes.includes(match) ? "clear" : "possible",
    };
  });
}

export function countOf(terms: Term[]): number {
  return terms.filter(({ isExtra }) => !isExtra).length;
}
