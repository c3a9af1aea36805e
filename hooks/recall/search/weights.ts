// How much a word counts, in the index and in a score. A search and a prompt's recall agree on it.

/** Raise this whenever the indexed words, their keys or their weights change. */
export const INDEX_VERSION = 6;

/** The weight in the index of a word that a short answer has once. */
export const ONE_MENTION = 32;

/** So many mentions give a turn half of what any number can. It is the `k1` of BM25. */
export const HALF_IN_TURN = 1.2;
/** A word's further mentions in a turn say no more about what it is worth. */
export const MOST_RECURRENCES = 4;
export const EXTRA_TERM_SHARE = 0.5;

const USUAL_TURNS = 8;

/** The same half for an episode. It grows with its turns, and has doubled at the usual number. */
export function halfInEpisode(turns: number): number {
  return 1 + turns / USUAL_TURNS;
}

export function rarityOf(turns: number, allTurns: number): number {
  return Math.log(1 + (allTurns - turns + 0.5) / (turns + 0.5));
}

/** Rarity alone would favour "overlooked" over "telemetry". A word that names a topic also recurs. */
export function recurrenceOf(mentions: number, turns: number): number {
  // A few turns tell little, so the mean begins with two that have the word in passing.
  return (mentions + 1) / (turns + 2);
}
