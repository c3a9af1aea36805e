// Finds a query's terms in the sentences of an episode's best turns.

import { remembered } from "../../support/iterables.ts";
import { keepEnd, keepStart } from "../../support/text.ts";
import { type Field, FIELDS, type Passage } from "./passages.ts";
import type { WeighedTerm } from "./rank.ts";
import { keysOf, lowered, unmarked, wordsIn } from "./words.ts";

const SENTENCE_END =
  /(?<=[.!?])(?<!(?:^|\n)[ #*]{0,8}\d{1,3}\.) +(?=[^a-z])|(?<=[。！？])|\s*\n\s*/;
/** So much of a long sentence is shown before its rarest word. */
const LEAD = 0.3;

export interface Sentence {
  turn: number;
  field: Field;
  text: string;
  /** How many characters of its passage come before it. */
  offset: number;
  /** It stands in a block of code. */
  isCode: boolean;
  /** The terms that it has, each with how well. */
  held: Map<WeighedTerm, number>;
  /** The word that stands for the rarest of them. */
  rarestKey: string;
  /** The share of the query that it has, by the weight of its field. */
  score: number;
}

/** Makes a function that finds the terms in one sentence. */
export function sentenceJudge(
  terms: WeighedTerm[],
): (text: string, field: Field) => Pick<Sentence, "held" | "rarestKey" | "score"> {
  const known = new Map<string, { term: WeighedTerm; key: string; quality: number }[]>();
  const rarestFirst = terms.toSorted((a, b) => b.share - a.share);
  const wanted = new Set(terms.flatMap(({ qualities }) => [...qualities.keys()]));
  const termsOf = (word: string) =>
    remembered(
      known,
      word,
      () =>
        keysOf(word).filter((key) => wanted.has(key)).flatMap((key) =>
          rarestFirst.filter(({ qualities }) => qualities.has(key))
            .map((term) => ({ term, key, quality: term.qualities.get(key)! }))
        ),
    );

  return (text, field) => {
    const held = new Map<WeighedTerm, number>();
    let [rarestKey, most, sum] = ["", 0, 0];
    for (const word of wordsIn(text)) {
      for (const { term, key, quality } of termsOf(word)) {
        held.set(term, Math.max(quality, held.get(term) ?? 0));
        if (term.share * quality > most) [rarestKey, most] = [key, term.share * quality];
      }
    }
    for (const [{ share }, quality] of held) sum += share * quality;
    return { held, rarestKey, score: sum * Math.sqrt(FIELDS[field].weight) };
  };
}

/** Makes a function that splits a turn's passages, and judges each sentence. */
export function sentenceReader(
  terms: WeighedTerm[],
): (passages: Passage[], turn: number) => Sentence[] {
  const judge = sentenceJudge(terms);
  return (passages, turn) => {
    const sentences: Sentence[] = [];
    for (const { field, text: passage } of passages) {
      let [offset, isCode] = [0, false];
      for (const text of passage.split(SENTENCE_END)) {
        if (/^```\w*$/.test(text)) isCode = !isCode;
        else if (text) {
          sentences.push({ turn, field, text, offset, isCode, ...judge(text, field) });
          offset += text.length;
        }
      }
    }
    return sentences;
  };
}

/** Gives at most `length` characters of a sentence, with its rarest word among them. */
export function excerptOf({ text, rarestKey }: Sentence, length: number): string {
  if (text.length <= length) return text.trim();
  const at = Math.max(0, lowered(unmarked(text)).indexOf(rarestKey));
  const before = keepEnd(
    text.slice(0, at),
    Math.max(Math.round(LEAD * length), length - text.length + at),
  );
  return (before + keepStart(text.slice(at), length - before.length)).toWellFormed();
}
