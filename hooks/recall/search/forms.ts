// Finds the words of the history that stand for a term, and says how well each does.

import { stemmer } from "stemmer";
import type { Postings, WordIndex } from "../../store/mod.ts";
import { remembered } from "../../support/iterables.ts";
import type { Term } from "./query.ts";
import { isUnspaced } from "./words.ts";

const QUALITY = { same: 1, misspelt: 0.7, inside: 0.3, begun: 0.1 };
/** From this quality on, a word is the term itself and not merely like it. */
export const SAME_WORD = QUALITY.misspelt;

/** A shorter word begins too many others, and is one letter away from too many. */
const SHORTEST_BEGINNING = 3;
const SHORTEST_MISSPELT = 4;
const SHORT_HASH = 7;

export interface Form extends Postings {
  quality: number;
}

/** Gives the forms of each term. One that the history lacks gets the words that nearly match it. */
export function formsOf(index: WordIndex, terms: Term[], isEnglish: boolean): Form[][] {
  const found = terms.map(({ key, name, isStrict, isExtra }) => [
    ...lookUp(index, isStrict ? beginningWith(key) : inflectionsOf(key, isEnglish)),
    ...name && !isExtra ? lookUp(index, exactly(name)) : [],
  ]);
  const unknown = terms.filter(({ key, isStrict, isExtra }, place) =>
    !isStrict && !isExtra && key.length >= SHORTEST_MISSPELT && isPlainWord(key) &&
    found[place]!.every(({ quality }) => quality < SAME_WORD)
  );
  const near = unknown.length === 0
    ? []
    : index.keysMatching(unknown.map(({ key }) => nearly(key)).join("|"));
  return terms.map((term, place) => {
    if (!unknown.includes(term)) return found[place]!;
    const isNear = new RegExp(`^(?:${nearly(term.key)})$`);
    return [
      ...found[place]!,
      ...nearMisses(index, term.key, near.filter((key) => isNear.test(key))),
    ];
  });
}

/** A kind of match: what all such keys begin with, and how well a key matches, or 0. */
type Matcher = [prefix: string, qualityOf: (key: string) => number];

function lookUp(index: WordIndex, [prefix, qualityOf]: Matcher): Form[] {
  const known = new Map<string, number>();
  const quality = (key: string) => remembered(known, key, () => qualityOf(key));
  return index.lookUp(prefix, quality).map((found) => ({ ...found, quality: quality(found.key) }));
}

function exactly(word: string, quality = QUALITY.same): Matcher {
  return [word, (key) => key === word ? quality : 0];
}

function isPlainWord(word: string): boolean {
  return /^[a-z\xc0-\u1fff]+$/.test(word) && !isUnspaced(word);
}

/** The matcher of a word that has no inflections, such as a number, a hash or a pair of characters. */
function literally(word: string): Matcher {
  if (isUnspaced(word)) return [word, () => QUALITY.same];
  if (word.length < SHORT_HASH || !/^[\da-f]+$/.test(word)) return exactly(word);
  const isSameHash = (key: string) => key.startsWith(word) || word.startsWith(key);
  return [word.slice(0, SHORT_HASH), (key) => isSameHash(key) ? QUALITY.same : 0];
}

function beginningWith(word: string): Matcher {
  if (!isPlainWord(word)) return literally(word);
  return [word, (key) => key === word ? QUALITY.same : isPlainWord(key) ? QUALITY.inside : 0];
}

function inflectionsOf(word: string, isEnglish: boolean): Matcher {
  if (!isPlainWord(word)) return literally(word);
  if (word.length < SHORTEST_BEGINNING) return exactly(word);
  const stem = stemmer(word);
  // The stemmer knows English. Most other languages inflect a word by its last letters too.
  const isForeign = !isEnglish || /[^a-z]/.test(word);
  const root = isForeign ? word.slice(0, Math.max(SHORTEST_BEGINNING + 1, word.length - 2)) : word;
  // A stem may end otherwise than its words do, as `retri` for `retry` and `make` for `making`.
  const prefix = word.slice(0, Math.min(root.length, stem.replace(/(?<=..)[ei]$/, "").length));
  return [prefix, (key) => {
    if (!isPlainWord(key)) return 0;
    if (stemmer(key) === stem) return QUALITY.same;
    if (isForeign && key.startsWith(root) && key.length <= word.length + 2) return QUALITY.misspelt;
    return key.startsWith(word) ? QUALITY.begun : 0;
  }];
}

/** Makes a pattern for the words that hold `word`, or are one slip of the finger away from it. */
function nearly(word: string): string {
  const letter = "[a-z\\xc0-\\u1fff]";
  const slips = [...word].flatMap((own, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at + 1)];
    return [
      `${before}${letter}?${after}`,
      `${before}${letter}${own}${after}`,
      before + after.slice(0, 1) + own + after.slice(1),
    ];
  });
  return [...slips, `${letter}*${word}${letter}*`].join("|");
}

function nearMisses(index: WordIndex, word: string, keys: string[]): Form[] {
  return keys.filter((key) => !key.startsWith(word) || key.length === word.length + 1).slice(0, 20)
    .flatMap((key) =>
      lookUp(index, exactly(key, key.length > word.length + 1 ? QUALITY.inside : QUALITY.misspelt))
    );
}
