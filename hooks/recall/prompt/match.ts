// Judges by the index alone how well earlier episodes match a prompt. Unlike a search, it reads only
// the postings of the rarest words, and its measure says when there is nothing to tell.

import type { Deadline } from "../../budget/deadline.ts";
import {
  type IndexEntry,
  MAX_WEIGHT,
  type Postings,
  WEIGHT_BITS,
  type WordIndex,
} from "../../store/mod.ts";
import type { WeighedTerm } from "../search/rank.ts";
import {
  EXTRA_TERM_SHARE,
  HALF_IN_TURN,
  halfInEpisode,
  MOST_RECURRENCES,
  ONE_MENTION,
  rarityOf,
  recurrenceOf,
} from "../search/weights.ts";
import type { PromptTerm } from "./terms.ts";

/** This bounds the time. The words that it leaves out are the most common, and tell the least. */
const MOST_POSTINGS = 3000;
/** So does this, for the words times the segments. */
const MOST_LOOK_UPS = 200;
const FEWEST_LOOKED_UP = 8;
/** A long prompt is judged by its best words, since no one turn would have them all. */
const MOST_WEIGHED = 16;
/** A few turns cannot show what is rare, so they are taken as a sample of this many more. */
const UNSEEN_TURNS = 20;
/** Each prompt counts as if it had so many further words, each of one turn. So two words prove little. */
const DOUBT = 3;
/** The episode in this place shows what a match by chance scores, which grows with the history. */
const CHANCE_PLACE = 6;
const CHANCE_SHARE = 0.5;
const MOST_MATCHES = 3;
/** Only the episodes of the best turns are scored as a whole. */
const MOST_SCORED = 10;
const TURN_NUMBERS = 2 ** 32;

export interface Match {
  entry: IndexEntry;
  /** The share of the prompt that it has, beyond chance. It does not depend on the history's size. */
  strength: number;
  /** The numbers of its turns that have any of the words, the best first, each with its score. */
  turns: { turn: number; score: number }[];
  /** The words that it has. */
  terms: WeighedTerm[];
  /** It lacks none of the words that could name a subject. */
  hasAll: boolean;
}

export interface Matches {
  /** The words that were weighed, the best first. */
  terms: WeighedTerm[];
  /** The best first. */
  matches: Match[];
}

/** A term, with its weight in each turn that has it. */
interface Spread {
  term: PromptTerm;
  forms: Postings[];
  worth: number;
  weights: Map<number, number>;
}

export function matchesIn(
  index: WordIndex,
  given: PromptTerm[],
  isOwn: (id: string) => boolean,
  deadline: Deadline,
): Matches {
  const spreads = rarestOf(index, given, deadline)
    .map(({ term, forms }) => spreadOf(index, term, forms))
    .sort((a, b) => b.worth - a.worth).slice(0, MOST_WEIGHED);
  const total = spreads.reduce((sum, { worth }) => sum + worth, 0);
  const terms = spreads.map(({ term, forms, worth }): WeighedTerm => ({
    ...term,
    share: worth / total,
    qualities: new Map(forms.map(({ key }) => [key, 1])),
  }));

  const turnScores = turnScoresOf(spreads);
  const scored = bestEpisodes(index, turnScores, isOwn, deadline).map(({ entry, first, best }) => {
    const half = halfInEpisode(entry.turnCount);
    const turns: number[] = [];
    for (let turn = first; turn < first + entry.turnCount; turn++) {
      if (turnScores.has(turn)) turns.push(turn);
    }
    const gains = spreads.map(({ worth, weights }) => {
      const count = turns.reduce((sum, turn) => sum + (weights.get(turn) ?? 0), 0) / ONE_MENTION;
      return worth * count / (count + half);
    });
    // Half of the score is for the best turn, and half for all turns together.
    return { entry, first, turns, gains, score: gains.reduce((sum, gain) => sum + gain, best) / 2 };
  }).sort((a, b) => b.score - a.score || b.entry.activeMs - a.entry.activeMs);

  const chance = CHANCE_SHARE * (scored[CHANCE_PLACE - 1]?.score ?? 0);
  const whole = total + DOUBT * Math.log(index.turnCount + UNSEEN_TURNS);
  const matches = scored.slice(0, MOST_MATCHES).map(({ entry, first, turns, gains, score }) => ({
    entry,
    strength: (score - chance) / whole,
    turns: turns.filter((turn) => turn > first).reverse()
      .map((turn) => ({ turn: turn - first, score: turnScores.get(turn)! }))
      .sort((a, b) => b.score - a.score),
    terms: terms.filter((_, place) => gains[place]! > 0),
    hasAll: terms.every(({ isExtra }, place) => isExtra || gains[place]! > 0),
  }));
  return { terms, matches };
}

/** A word that the history lacks stays, since it shows that the prompt is about something else. */
function rarestOf(index: WordIndex, terms: PromptTerm[], deadline: Deadline) {
  const most = Math.max(FEWEST_LOOKED_UP, MOST_LOOK_UPS / index.segmentCount);
  let room = MOST_POSTINGS;
  // Longer words are mostly the rarer ones.
  return terms.toSorted((a, b) => b.key.length - a.key.length).slice(0, most).map((term) => {
    deadline.check();
    const forms = index.lookUp(term.root, term.endings, MOST_POSTINGS / 2);
    return { term, forms, count: forms.reduce((sum, { count }) => sum + count, 0) };
  })
    .filter(({ term, count }) => count > 0 ? count <= MOST_POSTINGS / 2 : !term.isExtra)
    .sort((a, b) => a.count - b.count)
    .filter(({ count }) => (room -= count) >= 0);
}

// These loops run once, in the interpreter. Fractions and callbacks would slow them.

function spreadOf(index: WordIndex, term: PromptTerm, forms: Postings[]): Spread {
  const weights = new Map<number, number>();
  const most = MOST_RECURRENCES * ONE_MENTION;
  let recurrences = 0;
  for (const { firstTurn, read } of forms) {
    const postings = read();
    for (let at = 0, { length } = postings; at < length; at++) {
      const posting = postings[at]!;
      const turn = firstTurn + (posting >>> WEIGHT_BITS);
      const weight = posting & MAX_WEIGHT;
      weights.set(turn, (weights.get(turn) ?? 0) + weight);
      recurrences += weight < most ? weight : most;
    }
  }
  const worth = rarityOf(weights.size, index.turnCount + UNSEEN_TURNS) *
    Math.sqrt(recurrenceOf(recurrences / ONE_MENTION, weights.size)) *
    (term.isExtra ? EXTRA_TERM_SHARE : 1);
  return { term, forms, worth, weights };
}

/** The scores are in thousandths. */
function turnScoresOf(spreads: Spread[]): Map<number, number> {
  const scores = new Map<number, number>();
  const half = Math.round(HALF_IN_TURN * ONE_MENTION);
  for (const { worth, weights } of spreads) {
    const [turns, own, most] = [[...weights.keys()], [...weights.values()], worth * 1000 | 0];
    for (let at = 0; at < turns.length; at++) {
      const turn = turns[at]!;
      const weight = own[at]!;
      scores.set(turn, (scores.get(turn) ?? 0) + (most * weight / (weight + half) | 0));
    }
  }
  return scores;
}

/** Gives the episodes that have the best turns, each with its turn 0 and the score of that best one. */
function bestEpisodes(
  index: WordIndex,
  turnScores: Map<number, number>,
  isOwn: (id: string) => boolean,
  deadline: Deadline,
) {
  // Plain numbers sort quickest, so each holds a score and its turn.
  const [turns, ranks] = [[...turnScores.keys()], new Float64Array([...turnScores.values()])];
  let place = 0;
  for (; place < turns.length; place++) ranks[place] = ranks[place]! * TURN_NUMBERS + turns[place]!;
  ranks.sort();
  const found: { entry: IndexEntry; first: number; best: number }[] = [];
  const seen = new Set<number>();
  while (place > 0 && found.length < MOST_SCORED) {
    const turn = ranks[--place]! % TURN_NUMBERS;
    const { episode, first } = index.episodeOf(turn);
    if (seen.size === seen.add(episode).size) continue;
    deadline.check();
    const entry = index.entry(episode);
    if (isOwn(entry.id) || found.some((other) => other.entry.id === entry.id)) continue;
    found.push({ entry, first, best: turnScores.get(turn)! / 1000 });
  }
  return found;
}
