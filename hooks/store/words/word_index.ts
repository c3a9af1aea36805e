// Finds turns and episodes by their words, in some segments. Both are numbered through all of them.

import { countUpTo, type IndexEntry, type Segment, WEIGHT_BITS } from "./segment.ts";

const SORTED_FIRST = 500;

/** A key's postings in one segment. */
export interface Postings {
  key: string;
  count: number;
  firstTurn: number;
  /** A posting's turn is `firstTurn + (posting >>> WEIGHT_BITS)`, and its low bits are a weight. */
  read(): Uint32Array;
}

export interface EpisodeChoice {
  /** Only those with a key that begins with one of these. */
  keys?: string[];
  /** Only those begun at this time or earlier. */
  startedByMs?: number;
}

export class WordIndex {
  /** An episode that has changed has several entries for a while. This tells the one that counts. */
  readonly isCurrent: (entry: IndexEntry) => boolean;
  readonly #segments: Segment[];
  /** The numbers of each segment's first episode and turn, and then the counts of all. */
  readonly #firstEpisodes = [0];
  readonly #segmentTurns = [0];
  #firstTurns?: Uint32Array;

  constructor(segments: Segment[], isCurrent: WordIndex["isCurrent"]) {
    this.#segments = segments;
    this.isCurrent = isCurrent;
    for (const { episodeCount, turnCount } of segments) {
      this.#firstEpisodes.push(this.episodeCount + episodeCount);
      this.#segmentTurns.push(this.turnCount + turnCount);
    }
  }

  get segmentCount(): number {
    return this.#segments.length;
  }

  get episodeCount(): number {
    return this.#firstEpisodes.at(-1)!;
  }

  get turnCount(): number {
    return this.#segmentTurns.at(-1)!;
  }

  /** Each episode's turn 0, and then the number of all turns. */
  get firstTurns(): Uint32Array {
    if (this.#firstTurns) return this.#firstTurns;
    const all = new Uint32Array(this.episodeCount + 1);
    this.#segments.forEach(({ firstTurns }, number) => {
      const [first, base] = [this.#firstEpisodes[number]!, this.#segmentTurns[number]!];
      for (let at = 1; at < firstTurns.length; at++) all[first + at] = base + firstTurns[at]!;
    });
    return this.#firstTurns = all;
  }

  /** Finds the episode of a turn, and its turn 0. It needs no list of all. */
  episodeOf(turn: number): { episode: number; first: number } {
    const number = countUpTo(this.#segmentTurns, turn) - 1;
    const base = this.#segmentTurns[number]!;
    const { firstTurns } = this.#segments[number]!;
    const place = countUpTo(firstTurns, turn - base) - 1;
    return {
      episode: this.#firstEpisodes[number]! + place,
      first: base + firstTurns[place]!,
    };
  }

  entry(episode: number): IndexEntry {
    const number = countUpTo(this.#firstEpisodes, episode) - 1;
    return this.#segments[number]!.entry(episode - this.#firstEpisodes[number]!);
  }

  /**
   * Gives the postings of the keys that are `prefix` and then what the pattern `rest` matches. A key
   * may come several times. It stops looking once it has found more than `most`.
   */
  lookUp(prefix: string, rest = "[^\\t]*", most = Infinity): Postings[] {
    const found: Postings[] = [];
    for (let number = 0; number < this.#segments.length && most >= 0; number++) {
      const segment = this.#segments[number]!;
      const firstTurn = this.#segmentTurns[number]!;
      for (const { key, start, end } of segment.lookUp(prefix, rest)) {
        found.push({
          key,
          count: end - start,
          firstTurn,
          read: () => segment.postings(start, end),
        });
        most -= end - start;
      }
    }
    return found;
  }

  /** Gives the keys that the source of a regular expression matches whole. It reads them all. */
  keysMatching(source: string): string[] {
    return [...new Set(this.#segments.flatMap((segment) => segment.keysMatching(source)))];
  }

  /** Gives the number of the episode that each turn belongs to. */
  episodesOfTurns(): Uint32Array {
    const episodes = new Uint32Array(this.turnCount);
    const { firstTurns } = this;
    for (let episode = 1; episode < firstTurns.length - 1; episode++) {
      episodes.fill(episode, firstTurns[episode], firstTurns[episode + 1]);
    }
    return episodes;
  }

  startedMs(episode: number): number {
    const number = countUpTo(this.#firstEpisodes, episode) - 1;
    return this.#segments[number]!.startTimes()[episode - this.#firstEpisodes[number]!]!;
  }

  #startTimes(): Float64Array {
    const times = new Float64Array(this.episodeCount);
    this.#segments.forEach((each, number) =>
      times.set(each.startTimes(), this.#firstEpisodes[number])
    );
    return times;
  }

  /** Marks with 1 each episode that has a key which begins with one of `keys`. */
  having(keys: string[]): Uint8Array {
    const marks = new Uint8Array(this.episodeCount);
    const { firstTurns } = this;
    for (const { firstTurn, read } of keys.flatMap((key) => this.lookUp(key))) {
      const postings = read();
      for (let at = 0, episode = 0; at < postings.length; at++) {
        const turn = firstTurn + (postings[at]! >>> WEIGHT_BITS);
        if (turn >= firstTurns[episode + 1]!) episode++;
        if (turn >= firstTurns[episode + 1]!) episode = countUpTo(firstTurns, turn) - 1;
        marks[episode] = 1;
      }
    }
    return marks;
  }

  /** Yields the episodes begun after a time, the oldest first. A hook has no time for a loop over all. */
  *episodesAfter(ms: number): Generator<IndexEntry> {
    const times = this.#startTimes();
    const sorted = times.toSorted();
    for (let place = countUpTo(sorted, ms), episode = -1; place < sorted.length; place++) {
      episode = times.indexOf(
        sorted[place]!,
        sorted[place] === sorted[place - 1] ? episode + 1 : 0,
      );
      yield this.entry(episode);
    }
  }

  /** Yields episodes, the newest first. Each costs a read, so take no more than are needed. */
  *episodes({ keys, startedByMs = Infinity }: EpisodeChoice = {}): Generator<IndexEntry> {
    const marks = keys && this.having(keys);
    if (marks && !marks.includes(1)) return;
    const times = this.#startTimes();
    const seen = new Set<string>();
    // Most callers take only a few, and so need not wait while the older ones are put in order.
    const cutoff = Math.min(times.toSorted().at(-SORTED_FIRST) ?? -Infinity, startedByMs);
    for (const [after, until] of [[cutoff, startedByMs], [-Infinity, cutoff]] as const) {
      for (const episode of newestBetween(times, marks, after, until)) {
        const entry = this.entry(episode);
        if (!seen.has(entry.id) && this.isCurrent(entry) && seen.add(entry.id)) yield entry;
      }
    }
  }
}

function newestBetween(
  times: Float64Array,
  marks: Uint8Array | undefined,
  after: number,
  until: number,
): number[] {
  const chosen: number[] = [];
  for (let episode = 0; episode < times.length; episode++) {
    const time = times[episode]!;
    if (time > after && time <= until && marks?.[episode] !== 0) chosen.push(episode);
  }
  return chosen.sort((a, b) => times[b]! - times[a]!);
}
