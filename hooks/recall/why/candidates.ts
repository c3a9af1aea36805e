// Picks the episodes that are worth reading for a question about files or a commit.

import type { Episode } from "../../episode/episode.ts";
import type { CommitTimes } from "../../git/origins.ts";
import { workSoFar } from "../../recording/catch_up.ts";
import {
  episodesOf,
  fingerprintsInJournals,
  type IndexEntry,
  unsettledIds,
  type WordIndex,
} from "../../store/mod.ts";
import { remembered, take } from "../../support/iterables.ts";
import { type Asker, pathKey, withIndex } from "../search/indexer.ts";
import { latestMs, SLACK_MS } from "./origin.ts";
import { split, writingsOf } from "./writings.ts";

/** So many of the latest episodes before a commit are near it. */
const NEAREST = 8;
/** What was written before the files' previous commit is seldom the origin, so only so many more count. */
const MOST_OUTDATED = 100;

export interface Lead {
  paths: string[];
  /** The work was done before this commit, or else by now. */
  commit?: CommitTimes;
  /** So many episodes will probably do. The index is opened again for more. */
  expected?: number;
}

/** The episodes that may have to do with some files, or with a commit. Each is read at most once. */
export class Candidates {
  readonly #asker: Asker;
  readonly #lead: Lead;
  readonly #expected: number;
  readonly #firstChangers: IndexEntry[];
  readonly #near: IndexEntry[];
  readonly #episodes = new Map<string, Episode | undefined>();

  constructor(asker: Asker, lead: Lead) {
    this.#asker = asker;
    this.#lead = lead;
    this.#expected = lead.expected ?? MOST_OUTDATED + 2 * NEAREST;
    const { commit } = lead;
    [this.#firstChangers, this.#near] = withIndex(asker, (index) => {
      const changers = this.#changersIn(index, this.#expected);
      if (!commit) return [changers, changers.slice(0, NEAREST)];
      // Later episodes may mention a commit, and one of the earliest made it.
      const naming = [...index.episodes({ keys: [commit.hash.slice(0, 7)] })].slice(-NEAREST);
      const beforeRebase = commit.authoredMs < commit.committedMs
        ? this.#changersIn(index, NEAREST, commit.authoredMs + SLACK_MS)
        : [];
      return [changers, [...changers.slice(0, NEAREST), ...naming, ...beforeRebase]];
    });
  }

  read(id: string): Episode | undefined {
    return remembered(this.#episodes, id, () => {
      const episode = this.#asker.store.read(id);
      return episode && workSoFar(this.#asker, episode);
    });
  }

  /** Yields the entries of those that changed the files, newest first. */
  *changers(): Generator<IndexEntry> {
    const seen = new Set<string>();
    for (let [entries, most] = [this.#firstChangers, this.#expected];;) {
      yield* entries.filter(({ id }) => !seen.has(id) && seen.add(id));
      if (entries.length < most) return;
      most *= 8;
      entries = withIndex(this.#asker, (index) => this.#changersIn(index, most));
    }
  }

  /** Yields the same with their fingerprints of the files, which is much quicker than to read them. */
  *fingerprints(previousMs: number): Generator<{ id: string; fingerprints: string[] }> {
    const { store } = this.#asker;
    const { paths } = this.#lead;
    const stored = fingerprintsInJournals(store, paths);
    // The latest turns of these may not be in their journals yet.
    const open = new Set(unsettledIds(store));
    let outdated = 0;
    for (const { id, activeMs } of this.changers()) {
      if (activeMs < previousMs && ++outdated > MOST_OUTDATED) return;
      const episode = open.has(id) && this.read(id);
      const fingerprints = episode
        ? writingsOf(episode, (path) => paths.includes(path)).flatMap((each) => each.fingerprints)
        : split(stored(id));
      yield { id, fingerprints };
    }
  }

  /** Gives those that name the commit, and the latest that changed the files before it. */
  near(): Episode[] {
    return this.#readAll(this.#near);
  }

  /** Gives the latest before the commit, whatever they changed. */
  latest(): Episode[] {
    const untilMs = latestMs(this.#lead.commit);
    return take(episodesOf(this.#asker.store, { untilMs }), NEAREST)
      .map((episode) => this.#episodes.get(episode.id) ?? workSoFar(this.#asker, episode));
  }

  #changersIn(index: WordIndex, most: number, startedByMs = latestMs(this.#lead.commit)) {
    return take(index.episodes({ keys: this.#lead.paths.map(pathKey), startedByMs }), most);
  }

  /** Gives them newest first. */
  #readAll(entries: IndexEntry[]): Episode[] {
    return [...new Set(entries.map(({ id }) => id))].flatMap((id) => this.read(id) ?? [])
      .sort((a, b) => b.opened.at.localeCompare(a.opened.at));
  }
}
