// Adds up the scores of all turns and episodes, term by term: by BM25 over each turn, and over each
// episode's turns together. A common word has a posting for most turns, so this uses flat arrays.

import { MAX_WEIGHT, WEIGHT_BITS, type WordIndex } from "../../store/mod.ts";
import { type Form, SAME_WORD } from "./forms.ts";
import { ONE_MENTION, UNDER_WAY } from "./indexer.ts";
import type { Term } from "./query.ts";

/** So many mentions give half of what any number can. It is the `k1` of BM25. */
const HALF_IN_TURN = 1.2 * ONE_MENTION;
/** The same for an episode. It grows with its turns, and has doubled at the usual number. */
const HALF_IN_EPISODE = ONE_MENTION;
const USUAL_TURNS = 8;
const MOST_RECURRENCES = 4;
const EXTRA_TERM_SHARE = 0.5;
/** A turn that is under way is likely to be the one that asks, so it comes after the answers. */
const UNDER_WAY_SHARE = 0.01;

export class Tally {
  readonly turnScores: Float32Array;
  readonly episodeScores: Float32Array;
  /** How many of the terms each turn and episode has. Extra terms do not count. */
  readonly heldInTurns: Uint16Array;
  readonly heldInEpisodes: Uint16Array;
  readonly strictInEpisodes: Uint16Array;

  readonly #firstTurns: Uint32Array;
  readonly #owners: Uint32Array;
  readonly #isUnderWay: Uint8Array;
  /** These are for one term: its weights, and the turns that have it, in the order of finding. */
  readonly #turnWeights: Float32Array;
  readonly #episodeWeights: Float32Array;
  readonly #found: Uint32Array;
  readonly #isHeld: Uint8Array;

  constructor(index: WordIndex) {
    const { turnCount, episodeCount } = index;
    this.turnScores = new Float32Array(turnCount);
    this.episodeScores = new Float32Array(episodeCount);
    this.heldInTurns = new Uint16Array(turnCount);
    this.heldInEpisodes = new Uint16Array(episodeCount);
    this.strictInEpisodes = new Uint16Array(episodeCount);
    this.#firstTurns = index.firstTurns;
    this.#owners = index.episodesOfTurns();
    this.#isUnderWay = new Uint8Array(turnCount);
    this.#turnWeights = new Float32Array(turnCount);
    this.#episodeWeights = new Float32Array(episodeCount);
    this.#found = new Uint32Array(turnCount);
    this.#isHeld = new Uint8Array(episodeCount);
    for (const { firstTurn, postings } of index.lookUp(UNDER_WAY)) {
      for (const posting of postings) this.#isUnderWay[firstTurn + (posting >>> WEIGHT_BITS)] = 1;
    }
  }

  /** Adds a term, and gives what it is worth. */
  add(term: Term, forms: Form[]): number {
    let count = 0;
    for (const form of forms) if (form.quality >= SAME_WORD) count = this.#gather(form, count);
    const same = count;
    for (const form of forms) if (form.quality < SAME_WORD) count = this.#gather(form, count);
    // Words that are only like the term stand for it if the history has nothing better.
    const holders = term.isStrict ? count : same || count;
    const worth = this.#hold(term, holders) * (term.isExtra ? EXTRA_TERM_SHARE : 1);
    this.#scoreTurns(count, worth);
    this.#scoreEpisodes(term, worth);
    return worth;
  }

  #gather({ firstTurn, postings, quality }: Form, count: number): number {
    const weights = this.#turnWeights;
    const found = this.#found;
    for (let at = 0; at < postings.length; at++) {
      const turn = firstTurn + (postings[at]! >>> WEIGHT_BITS);
      if (weights[turn] === 0) found[count++] = turn;
      weights[turn]! += quality * (postings[at]! & MAX_WEIGHT);
    }
    return count;
  }

  /**
   * Notes that the first turns found have the term, and gives its worth. Rarity alone would favour
   * "overlooked" over "telemetry". A word that names a topic also recurs where it occurs: within a
   * turn, and in further turns of the episode.
   */
  #hold({ isExtra }: Term, count: number): number {
    let [weight, episodes] = [0, 0];
    const most = MOST_RECURRENCES * ONE_MENTION;
    for (let at = 0; at < count; at++) {
      const turn = this.#found[at]!;
      weight += Math.min(this.#turnWeights[turn]!, most);
      if (this.#isUnderWay[turn]) continue;
      if (!isExtra) this.heldInTurns[turn]!++;
      episodes += 1 - this.#isHeld[this.#owners[turn]!]!;
      this.#isHeld[this.#owners[turn]!] = 1;
    }
    const rarity = Math.log(1 + (this.#found.length - count + 0.5) / (count + 0.5));
    // A few turns tell little, so each mean begins with two that have the word in passing.
    const inTurn = (weight / ONE_MENTION + 1) / (count + 2);
    const inEpisode = (count + 2) / (episodes + 2);
    return rarity * inTurn * inEpisode ** 0.25;
  }

  #scoreTurns(count: number, worth: number): void {
    const half = HALF_IN_TURN;
    for (let at = 0; at < count; at++) {
      const turn = this.#found[at]!;
      const weight = this.#turnWeights[turn]! * (this.#isUnderWay[turn] ? UNDER_WAY_SHARE : 1);
      this.turnScores[turn]! += worth * weight / (weight + half);
      this.#episodeWeights[this.#owners[turn]!]! += weight;
      this.#turnWeights[turn] = 0;
    }
  }

  #scoreEpisodes({ isExtra, isStrict }: Term, worth: number): void {
    for (let episode = 0; episode < this.#isHeld.length; episode++) {
      const weight = this.#episodeWeights[episode]!;
      if (weight === 0) continue;
      const turns = this.#firstTurns[episode + 1]! - this.#firstTurns[episode]!;
      const half = HALF_IN_EPISODE * (1 + turns / USUAL_TURNS);
      this.episodeScores[episode]! += worth * weight / (weight + half);
      if (!isExtra) this.heldInEpisodes[episode]! += this.#isHeld[episode]!;
      if (isStrict) this.strictInEpisodes[episode]!++;
    }
    this.#episodeWeights.fill(0);
    this.#isHeld.fill(0);
  }
}
