// The index picks the episodes that have a query's words. The best of those are then read, to check
// phrases and to rank them by their best sentence.

import { withLatestTurns } from "../../recording/catch_up.ts";
import { summaryOf } from "../../episode/views.ts";
import { passesFilter, type WordIndex } from "../../store/mod.ts";
import { type Filter, newestFirst, passing } from "../filter.ts";
import type { SearchHit } from "../views.ts";
import { type Asker, withIndex } from "./indexer.ts";
import { parseQuery, type Query } from "./query.ts";
import { findIn, QUALITY, type WeighedTerm } from "./sentences.ts";

/** So many more episodes than were asked for are read, since reading may change their order. */
const FURTHER_READ = 30;
/** A shorter word is inside too many others. */
const SHORTEST_INSIDE = 3;
/** A word with this weight, about that of one mention by the person, gets half the most that it can. */
const MIDDLING_WEIGHT = 5;

/**
 * Finds the episodes that hold all words of `text`, the most relevant first and then the newest.
 * `needed` says how many of a hit's matches it takes to show every word.
 * @throws {BadQuestion}
 */
export function searchHistory(given: Asker, text: string, filter: Filter, limit: number) {
  const query = parseQuery(text);
  const asker = withLatestTurns(given);
  const { terms, candidates } = withIndex(asker, (index) => lookUp(index, query, filter));
  const hits = [];
  for (const { entry, score } of candidates) {
    if (hits.length >= limit + FURTHER_READ) break;
    const episode = asker.store.read(entry.id);
    const found = episode && passesFilter(episode, filter) && findIn(episode, query, terms);
    if (!found) continue;
    const hit: SearchHit = { ...summaryOf(episode, asker), matches: found.matches };
    hits.push({ entry, score: score + 2 * found.score, hit, needed: found.needed });
  }
  hits.sort((a, b) => b.score - a.score || newestFirst(a.entry, b.entry));
  return { hits: hits.slice(0, limit), hasMore: hits.length > limit };
}

function lookUp(index: WordIndex, query: Query, filter: Filter) {
  const { entries } = index;
  const scoreOf = (weight: number, match: keyof typeof QUALITY) =>
    QUALITY[match] * weight / (weight + MIDDLING_WEIGHT);
  const keys = [...new Set(query.terms.flatMap(({ keys }) => keys))];
  const scores = index.scores(keys, scoreOf);
  const holders = (key: string) =>
    scores.get(key)?.reduce((sum, each) => sum + Math.sign(each), 0) ?? 0;
  const unknown = keys.filter((key) => key.length >= SHORTEST_INSIDE && holders(key) === 0);
  for (const [key, list] of index.scores(unknown, scoreOf, true)) scores.set(key, list);

  const rarities = new Map(
    keys.map((key) => [key, Math.log(1 + entries.length / (holders(key) + 0.5))]),
  );
  const terms = query.terms.map((term): WeighedTerm => ({
    ...term,
    rarity: Math.max(0.1, ...term.keys.map((key) => rarities.get(key) ?? 0)),
    anywhere: unknown.includes(term.keys[0] ?? ""),
  }));
  const passes = passing(index, filter);
  const candidates = entries.flatMap((entry, place) => {
    let score = 0;
    for (const [key, list] of scores) {
      if (!list[place]) return [];
      score += list[place] * (rarities.get(key) ?? 0);
    }
    return passes(entry, place) ? { entry, score } : [];
  }).sort((a, b) => b.score - a.score || newestFirst(a.entry, b.entry));
  return { terms, candidates };
}
