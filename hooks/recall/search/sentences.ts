// Finds a query's terms in an episode, and picks the sentences that show them best.

import type { Episode } from "../../episode/episode.ts";
import { keepEnd, keepStart } from "../../support/text.ts";
import { FIELD_WEIGHTS, type Passage, passagesOf } from "./passages.ts";
import type { Query, Term } from "./query.ts";
import { isBoundary, lowered, unaccented } from "./words.ts";

/** What a match counts, by how much of a word it is. */
export const QUALITY = { whole: 1, start: 0.6, inside: 0.3 };

const SENTENCE_END = /(?<=[.!?]) +(?=[^a-z])|(?<=[。！？])|\s*\n\s*/;
const LONGEST_EXCERPT = 200;
const LEAD = 60;

export interface WeighedTerm extends Term {
  /** The rarer the term, the more. */
  rarity: number;
  /** It begins no word of the history, so it may be found inside one. */
  anywhere: boolean;
}

export interface Found {
  /** From 0, for the best sentence of the episode. */
  score: number;
  /** The first `needed` of them show every term. */
  matches: { field: string; excerpt: string }[];
  needed: number;
}

interface Sentence {
  passage: Passage;
  text: string;
  terms: WeighedTerm[];
  /** Where its rarest term begins. */
  at: number;
  score: number;
}

/** Gives `undefined` unless the episode holds every term. */
export function findIn(episode: Episode, query: Query, terms: WeighedTerm[]): Found | undefined {
  const all = passagesOf(episode).flatMap((passage) => sentencesWith(passage, query, terms))
    .sort((a, b) => b.score - a.score);
  const ranked = all.toSorted((a, b) =>
    b.terms.length - a.terms.length || Number(a.passage.isEcho) - Number(b.passage.isEcho)
  );
  const unseen = new Set(terms);
  const needed = ranked.filter((sentence) =>
    sentence.terms.filter((term) => unseen.delete(term)).length > 0
  );
  if (unseen.size > 0) return undefined;

  const shown = new Set(needed.map(({ passage }) => passage));
  const further = ranked.filter(({ passage, terms: { length } }) =>
    length === terms.length && !passage.isEcho && !shown.has(passage) && shown.add(passage)
  );
  const matches = [...needed, ...further].map(({ passage: { field }, text, at }) => ({
    field,
    excerpt: excerptOf(text, at),
  }));
  return { score: all[0]?.score ?? 0, matches, needed: needed.length };
}

function sentencesWith(passage: Passage, query: Query, terms: WeighedTerm[]): Sentence[] {
  const held = locate(passage.text, terms).found.map(({ term }) => term);
  if (held.length === 0) return [];
  const judge = (text: string): Sentence[] => {
    const { found, lower } = locate(text, held);
    const [rarest] = found.toSorted((a, b) => b.term.rarity - a.term.rarity);
    if (!rarest) return [];
    const sum = found.reduce((sum, { term, quality }) => sum + term.rarity * quality, 0);
    // Words that stand close together are more likely to be what was meant.
    const places = found.map(({ at }) => at);
    const isClose = Math.max(...places) - Math.min(...places) <= 15 * found.length;
    const isInOrder = found.length === terms.length && lower.search(query.inOrder) >= 0;
    const boost = 1 + FIELD_WEIGHTS[passage.field] / 16 + (isClose ? 0.2 : 0) +
      (isInOrder ? 0.1 : 0);
    const shown = found.map(({ term }) => term);
    return [{ passage, text, terms: shown, at: rarest.at, score: sum * boost }];
  };
  const sentences = passage.text.split(SENTENCE_END).flatMap(judge);
  // A phrase may run over a line break or a full stop.
  const isAllSeen = held.every((term) => sentences.some(({ terms }) => terms.includes(term)));
  return isAllSeen ? sentences : judge(passage.text);
}

/** Finds the best match of each term that `text` holds. */
function locate(text: string, terms: WeighedTerm[]) {
  const plain = unaccented(text);
  const lower = lowered(plain);
  const found = terms.flatMap((term) => {
    const { pattern } = term;
    let best = { term, quality: 0, at: 0 };
    pattern.lastIndex = 0;
    for (let match; best.quality < QUALITY.whole && (match = pattern.exec(lower));) {
      const { 0: { length }, index } = match;
      const quality = isBoundary(plain, index)
        ? isBoundary(plain, index + length) ? QUALITY.whole : QUALITY.start
        : term.anywhere
        ? QUALITY.inside
        : 0;
      if (quality > best.quality) best = { term, quality, at: index };
      if (quality === 0) {
        pattern.lastIndex = index + ((lower.codePointAt(index) ?? 0) > 0xffff ? 2 : 1);
      }
    }
    return best.quality > 0 ? best : [];
  });
  return { found, lower };
}

function excerptOf(sentence: string, at: number): string {
  if (sentence.length <= LONGEST_EXCERPT) return sentence.trim();
  const before = keepEnd(sentence.slice(0, at), LEAD);
  return (before + keepStart(sentence.slice(at), LONGEST_EXCERPT - before.length)).toWellFormed();
}
