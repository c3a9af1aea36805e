// Picks the episodes that are worth reading for a question about files or a commit.

import type { Episode } from "../../episode/episode.ts";
import { type CommitFacts, wasCommittedSince } from "../../git/origins.ts";
import { workSoFar } from "../../recording/catch_up.ts";
import {
  type IndexEntry,
  storedFingerprints,
  unsettledIds,
  type WordIndex,
} from "../../store/mod.ts";
import { remembered, take } from "../../support/iterables.ts";
import { type Asker, pathKey, withIndex } from "../search/indexer.ts";
import { gitOf, latestMs, SLACK_MS } from "./origin.ts";
import { split } from "./writings.ts";

/** For each time, so many of the latest episodes that changed the files are near, and so many of any. */
const NEAREST = 10;
/** Most questions are answered by so many episodes. Only then is the index asked for all the rest. */
const FIRST_LISTED = 200;

export interface Lead {
  paths: string[];
  /** The work was done before this commit, or else by now. */
  commit?: CommitFacts;
}

export interface Search {
  wanted: Set<string>;
  /** How many more episodes are looked at. */
  left: number;
}

/** The episodes that may have to do with some files, or with a commit. Each is read at most once. */
export class Candidates {
  readonly #asker: Asker;
  readonly #lead: Lead;
  readonly #firstChangers: IndexEntry[];
  readonly #near: IndexEntry[];
  readonly #episodes = new Map<string, Episode | undefined>();

  constructor(asker: Asker, lead: Lead) {
    this.#asker = asker;
    this.#lead = lead;
    const { paths, commit } = lead;
    // Of a commit that git has lost, only the hash is known.
    const timesMs = commit ? [commit.authoredMs, commit.committedMs].filter(Boolean) : [Infinity];
    [this.#firstChangers, this.#near] = withIndex(asker, (index) => {
      const nearest = (keys?: string[]) =>
        [...new Set(timesMs)].flatMap((ms) =>
          take(index.episodes({ keys, startedByMs: ms + SLACK_MS }), NEAREST)
        );
      // Later episodes may mention a commit, and one of the earliest made it.
      const naming = commit
        ? [...index.episodes({ keys: [commit.hash.slice(0, 7)] })].slice(-NEAREST)
        : [];
      return [
        take(this.#changersIn(index), FIRST_LISTED),
        [...naming, ...nearest(paths.map(pathKey)), ...nearest()],
      ];
    });
  }

  /** Yields those that changed the files, newest first. */
  *changers(): Generator<Episode> {
    for (const { id } of this.#allChangers()) {
      const episode = this.#read(id);
      if (episode) yield episode;
    }
  }

  /** Yields those of them that have a wanted fingerprint. The caller may change `search` as it goes. */
  async *writers(search: Search): AsyncGenerator<Episode> {
    const { store } = this.#asker;
    const { paths, commit } = this.#lead;
    const git = gitOf(this.#asker);
    const fingerprintsIn = storedFingerprints(store, paths);
    // The latest turns of these may not be in their journals yet.
    const open = new Set(unsettledIds(store));
    let [seen, nextCheck] = [0, FIRST_LISTED];
    for (const { id, startedMs } of this.#allChangers()) {
      const episode = (open.has(id) || split(fingerprintsIn(id)).some((each) =>
        search.wanted.has(each)
      )) &&
        this.#read(id);
      if (episode) yield episode;
      if (search.wanted.size === 0 || --search.left <= 0) return;
      if (++seen < nextCheck) continue;
      // What was written before the files' previous commit, and was not in it, is seldom the origin.
      if (git && await wasCommittedSince(git, paths, startedMs, commit)) return;
      nextCheck *= 2;
    }
  }

  /** Gives those that name the commit, and the latest before each of the times, newest first. */
  near(): Episode[] {
    return [...new Set(this.#near.map(({ id }) => id))].flatMap((id) => this.#read(id) ?? [])
      .sort((a, b) => b.opened.at.localeCompare(a.opened.at));
  }

  *#allChangers(): Generator<IndexEntry> {
    yield* this.#firstChangers;
    if (this.#firstChangers.length < FIRST_LISTED) return;
    const seen = new Set(this.#firstChangers.map(({ id }) => id));
    yield* withIndex(this.#asker, (index) => [...this.#changersIn(index)]).filter(({ id }) =>
      !seen.has(id)
    );
  }

  #changersIn(index: WordIndex): Iterable<IndexEntry> {
    const { paths, commit } = this.#lead;
    return index.episodes({
      keys: paths.map(pathKey),
      startedByMs: latestMs(commit),
    });
  }

  #read(id: string): Episode | undefined {
    return remembered(this.#episodes, id, () => {
      const episode = this.#asker.store.read(id);
      return episode && workSoFar(this.#asker, episode);
    });
  }
}
