// Reads a query into the terms to look up, and the phrases that a hit must have.

import { BadQuestion } from "../bad_question.ts";
import { patternOf, piecesOf, runsOf, segments } from "./phrases.ts";
import { languageOf } from "./stop_words.ts";
import {
  beginsWord,
  isSign,
  isUnspaced,
  keyOf,
  LETTER,
  lowered,
  partsOf,
  unmarked,
  wordsIn,
} from "./words.ts";

const LONGEST_QUERY = 2000;
/** Each costs a look-up, and the first ones of a longer query say what it is about. */
const MOST_TERMS = 64;

export interface Term {
  key: string;
  /** The key of the name that it is a part of, which stands for it too. */
  name?: string;
  /** A hit must have it, as it is or as the beginning of a word. */
  isStrict?: boolean;
  /** It joins other terms, so a hit without it may still have all the words. */
  isExtra?: boolean;
}

export interface Query {
  terms: Term[];
  /** Words that must follow each other. Each is a test of a text. */
  phrases: ((text: string) => boolean)[];
  isEnglish: boolean;
  /** It has stop words, and so is no list of keywords. */
  isSentence: boolean;
}

/** @throws {BadQuestion} */
export function parseQuery(text: string, isExact = false): Query {
  if (text.length > LONGEST_QUERY) {
    throw new BadQuestion(`The query is over ${LONGEST_QUERY} characters. Give a sentence or two.`);
  }
  const pieces = piecesOf(text);
  if (pieces.length === 0) {
    throw new BadQuestion("Say what to find, as in: capture search why do uploads time out");
  }
  const { isEnglish, stopKeys } = languageOf(spokenWords(text));
  const hasWords = !wordsIn(text).every(isSign);
  const phrases: string[][] = [];
  const terms = pieces.flatMap(({ typed, isQuoted }) => {
    const words = wordsIn(typed).filter((word) => !hasWords || !isSign(word));
    if (!isQuoted && !isExact) return words.flatMap(termsOf);
    const runs = runsOf(words, isQuoted);
    phrases.push(...runs.filter((run) => run.flatMap(partsOf).length > 1));
    return runs.flat().flatMap(namedParts).map((term) => ({ ...term, isStrict: true }));
  });
  const telling = terms.filter(({ key, name, isStrict }) => isStrict || name || !stopKeys.has(key));
  const chosen = telling.some(({ isExtra }) => !isExtra) ? telling : terms;
  const isSentence = chosen.length < terms.length;
  return { terms: distinct(chosen), phrases: phrases.map(phraseTest), isEnglish, isSentence };
}

/** Reads a text that was not written as a query, so its quotes ask for nothing. */
export function termsOfProse(text: string): Pick<Query, "terms" | "isEnglish"> {
  const { isEnglish, stopKeys } = languageOf(spokenWords(text));
  const terms = wordsIn(text).filter((word) => !stopKeys.has(word.toLowerCase())).flatMap(termsOf);
  return { terms: distinct(terms.filter(({ key }) => !stopKeys.has(key))), isEnglish };
}

/** Of two terms with one key, the one that asks for more stays. */
function distinct(terms: Term[]): Term[] {
  const byKey = new Map<string, Term>();
  for (const term of terms) {
    const known = byKey.get(term.key);
    if (known ? term.isStrict || known.isExtra : byKey.size < MOST_TERMS || term.isStrict) {
      byKey.set(term.key, term);
    }
  }
  return [...byKey.values()];
}

/** Splits a text as the lists of stop words do, which keep their accents. */
function spokenWords(text: string): string[] {
  return (text.normalize("NFC").match(new RegExp(`[${LETTER}]+`, "g")) ?? [])
    .flatMap((word) => /[\u0e00-\uffff]/.test(word) ? segments(word) : word);
}

function namedParts(word: string): Term[] {
  const parts = partsOf(word);
  const name = parts.length > 1 && !isUnspaced(word) ? keyOf(word) : undefined;
  return parts.map((key) => ({ key, name }));
}

function termsOf(word: string): Term[] {
  if (!isUnspaced(word)) {
    const parts = namedParts(word);
    return parts.length > 1 ? [...parts, { key: keyOf(word), isExtra: true }] : parts;
  }
  // The runtime may split a word that it does not know, so the pairs across its joints count too. A
  // Korean word ends in a particle, which changes.
  const stems = /^[\uac00-\ud7af]/.test(word) ? [word.slice(0, 2)] : segments(word);
  return [...stems.flatMap(namedParts), ...partsOf(word).map((key) => ({ key, isExtra: true }))];
}

function phraseTest(words: string[]): (text: string) => boolean {
  const pattern = patternOf(words);
  return (text) => {
    const plain = unmarked(text);
    const lower = lowered(plain);
    // Lowering may lengthen a text, and then capitals no longer tell where a part of a name begins.
    const cased = lower.length === plain.length ? plain : lower;
    pattern.lastIndex = 0;
    for (let match; (match = pattern.exec(lower)); pattern.lastIndex = match.index + 1) {
      if (beginsWord(cased, match.index) || /ال$/.test(lower.slice(0, match.index))) return true;
    }
    return false;
  };
}
