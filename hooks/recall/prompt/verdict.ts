// Says which matches are worth telling. Most prompts need no history, and must get none.

import type { Term } from "../search/query.ts";
import type { Match } from "./match.ts";

/**
 * The least strength, and the fewest words. Prompts from another project reach the first strength
 * less than once in a hundred times, and the second about once in ten.
 */
export const CLEAR = { strength: 0.15, words: 3 };
export const POSSIBLE = { strength: 0.085, words: 2 };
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

/** `earlierPrompts` counts those that the session has had since it began or was compacted. */
export function judged(matches: Match[], earlierPrompts: number): Judged[] {
  const isEarly = earlierPrompts < FIRST_PROMPTS;
  const clear = isEarly ? CLEAR : { ...CLEAR, strength: LATER * CLEAR.strength };
  const reaches = ({ strength, terms }: Match, bar: typeof CLEAR) =>
    strength >= bar.strength && countOf(terms) >= bar.words;
  const best = matches.find((match) => reaches(match, isEarly ? POSSIBLE : clear));
  // Once one episode is worth naming, those that are nearly as good are as likely to be the right one.
  const near = { ...POSSIBLE, strength: RUNNER_UP * (best?.strength ?? Infinity) };
  return matches.map((match, place) => {
    if (!reaches(match, near)) return { ...match, verdict: "weak" };
    return {
      ...match,
      verdict: place < MOST_QUOTED && reaches(match, clear) ? "clear" : "possible",
    };
  });
}

export function countOf(terms: Term[]): number {
  return terms.filter(({ isExtra }) => !isExtra).length;
}
