// Ranks episodes by the index alone: by BM25 over their best turn, and over all their turns together.

import { MAX_WEIGHT, WEIGHT_BITS, type WordIndex } from "../../store/mod.ts";
import { type Form, formsOf, SAME_WORD } from "./forms.ts";
import { ONE_MENTION, UNDER_WAY } from "./indexer.ts";
import type { Query, Term } from "./query.ts";

/** So many mentions give half of what any number can. It is the `k1` of BM25. */
const HALF_IN_TURN = 1.2 * ONE_MENTION;
const HALF_IN_EPISODE = 2 * ONE_MENTION;
/** The share of a score that is for the episode as a whole, since a topic spreads over its turns. */
const EPISODE_SHARE = 0.3;
const EXTRA_TERM_SHARE = 0.5;
/** A turn that is under way is likely to be the one that asks, so it comes after the answers. */
const UNDER_WAY_SHARE = 0.02;

export interface WeighedTerm extends Term {
  /** Its share of the query, by its rarity. Those of the terms that are not extra add up to 1. */
  share: number;
  /** How well each key stands for it. */
  qualities: Map<string, number>;
}

export interface Candidate {
  episode: number;
  /** Above 1 if the episode has all the words. It does not depend on the size of the history. */
  score: number;
  /** The numbers of the turns that have any of them, the best first. */
  turns: number[];
}

export interface Ranking {
  terms: WeighedTerm[];
  /** The best first, and of equal ones the newer. */
  candidates: Iterable<Candidate>;
}

interface Tally {
  /** The episode of each turn. */
  owners: Uint32Array;
  /** Those of the turns that are under way are 1. */
  isUnderWay: Uint8Array;
  turnScores: Float32Array;
  episodeScores: Float32Array;
  /** For each episode, how many of the terms it has that are not extra, and how many strict ones. */
  held: Uint16Array;
  strictHeld: Uint16Array;
}

export function rank(index: WordIndex, query: Query): Ranking {
  const { turnCount, episodeCount, firstTurns } = index;
  const tally: Tally = {
    owners: index.episodesOfTurns(),
    isUnderWay: new Uint8Array(turnCount),
    turnScores: new Float32Array(turnCount),
    episodeScores: new Float32Array(episodeCount),
    held: new Uint16Array(episodeCount),
    strictHeld: new Uint16Array(episodeCount),
  };
  for (const { firstTurn, postings } of index.lookUp(UNDER_WAY)) {
    for (const posting of postings) tally.isUnderWay[firstTurn + (posting >>> WEIGHT_BITS)] = 1;
  }
  const allForms = formsOf(index, query.terms, query.isEnglish);
  const mentions = new Mentions(index);
  const rarities = query.terms.map((term, place) => mentions.addUp(term, allForms[place]!, tally));
  const total = rarities.reduce(
    (sum, rarity, place) => query.terms[place]!.isExtra ? sum : sum + rarity,
    0,
  );
  const terms = query.terms.map((term, place) => ({
    ...term,
    share: rarities[place]! / total,
    qualities: new Map(
      allForms[place]!.toSorted((a, b) => a.quality - b.quality).map((
        { key, quality },
      ) => [key, quality]),
    ),
  }));

  const { turnScores, episodeScores, held, strictHeld } = tally;
  const needed = terms.filter(({ isExtra }) => !isExtra).length;
  const strict = terms.filter(({ isStrict }) => isStrict).length;
  const scores = new Float32Array(episodeCount);
  for (let episode = 0; episode < episodeCount; episode++) {
    if (strictHeld[episode]! < strict) continue;
    let best = 0;
    for (let turn = firstTurns[episode]!; turn < firstTurns[episode + 1]!; turn++) {
      if (turnScores[turn]! > best) best = turnScores[turn]!;
    }
    const sum = (1 - EPISODE_SHARE) * best + EPISODE_SHARE * episodeScores[episode]!;
    scores[episode] = sum / (sum + total) + (held[episode] === needed ? 1 : 0);
  }
  const turnsOf = (episode: number) => {
    const own = turnScores.subarray(firstTurns[episode], firstTurns[episode + 1]);
    return [...own.keys()].filter((turn) => own[turn]! > 0).sort((a, b) =>
      own[b]! - own[a]! || b - a
    );
  };
  return { terms, candidates: bestFirst(scores, index, turnsOf) };
}

function* bestFirst(
  scores: Float32Array,
  index: WordIndex,
  turnsOf: (episode: number) => number[],
): Generator<Candidate> {
  const times = index.startTimes();
  // Sorting plain numbers is quick, and few callers want more than the first batch.
  const sorted = scores.toSorted();
  for (let size = 64, above = Infinity; above > 0; size *= 4) {
    const least = sorted[sorted.length - size] ?? 0;
    const batch: number[] = [];
    for (let episode = 0; episode < scores.length; episode++) {
      const score = scores[episode]!;
      if (score > 0 && score >= least && score < above) batch.push(episode);
    }
    batch.sort((a, b) => scores[b]! - scores[a]! || times[b]! - times[a]!);
    for (const episode of batch) {
      yield { episode, score: scores[episode]!, turns: turnsOf(episode) };
    }
    above = least;
  }
}

/** Sums the mentions of one term after another. A common word has a posting for most turns. */
class Mentions {
  readonly #inTurns: Float32Array;
  readonly #inEpisodes: Float32Array;
  /** The turns that have the term. */
  readonly #turns: Uint32Array;
  /** For each episode, 1 if it has something like the term, and 3 if it has the term itself. */
  readonly #holdings: Uint8Array;
  readonly #firstTurns: Uint32Array;

  constructor({ turnCount, episodeCount, firstTurns }: WordIndex) {
    this.#inTurns = new Float32Array(turnCount);
    this.#turns = new Uint32Array(turnCount);
    this.#inEpisodes = new Float32Array(episodeCount);
    this.#holdings = new Uint8Array(episodeCount);
    this.#firstTurns = firstTurns;
  }

  /** Adds a term to the tally, and gives its rarity. */
  addUp(term: Term, forms: Form[], tally: Tally): number {
    let count = 0;
    for (const form of forms) {
      if (form.quality >= SAME_WORD) count = this.#gather(form, count, tally, 3);
    }
    const same = count;
    for (const form of forms) {
      if (form.quality < SAME_WORD) {
        count = this.#gather(form, count, tally, same > 0 && !term.isStrict ? 1 : 3);
      }
    }
    const holders = same || count;
    const turnCount = this.#inTurns.length;
    let rarity = Math.log(1 + (turnCount - holders + 0.5) / (holders + 0.5)) *
      (term.isExtra ? EXTRA_TERM_SHARE : 1);
    this.#scoreTurns(count, rarity, tally);
    this.#scoreEpisodes(term, rarity, tally);
    return rarity;
  }

  #gather(
    { firstTurn, postings, quality }: Form,
    count: number,
    tally: Tally,
    holding: number,
  ): number {
    const [inTurns, turns, holdings] = [this.#inTurns, this.#turns, this.#holdings];
    const { owners, isUnderWay } = tally;
    for (let at = 0; at < postings.length; at++) {
      const turn = firstTurn + (postings[at]! >>> WEIGHT_BITS);
      if (inTurns[turn] === 0) turns[count++] = turn;
      inTurns[turn]! += quality * (postings[at]! & MAX_WEIGHT);
      holdings[owners[turn]!]! |= isUnderWay[turn] ? 1 : holding;
    }
    return count;
  }

  #scoreTurns(count: number, rarity: number, { owners, isUnderWay, turnScores }: Tally): void {
    const [inTurns, turns, inEpisodes] = [this.#inTurns, this.#turns, this.#inEpisodes];
    const half = HALF_IN_TURN;
    for (let at = 0; at < count; at++) {
      const turn = turns[at]!;
      const weight = inTurns[turn]! * (isUnderWay[turn] ? UNDER_WAY_SHARE : 1);
      turnScores[turn]! += rarity * weight / (weight + half);
      inEpisodes[owners[turn]!]! += weight;
      inTurns[turn] = 0;
    }
  }

  #scoreEpisodes(term: Term, rarity: number, { episodeScores, held, strictHeld }: Tally): void {
    const [inEpisodes, holdings, firstTurns] = [this.#inEpisodes, this.#holdings, this.#firstTurns];
    for (let episode = 0; episode < holdings.length; episode++) {
      if (holdings[episode] === 0) continue;
      const length = 1 - 0.5 + 0.5 * (firstTurns[episode + 1]! - firstTurns[episode]!) / 8;
      const weight = inEpisodes[episode]!;
      episodeScores[episode]! += rarity * weight / (weight + HALF_IN_EPISODE * length);
      if (holdings[episode] === 3 && !term.isExtra) held[episode]!++;
      if (term.isStrict) strictHeld[episode]!++;
    }
    inEpisodes.fill(0);
    holdings.fill(0);
  }
}
