// Reads a query into terms. An episode matches if it holds them all.

import { BadQuestion } from "../bad_question.ts";
import { GAP, isUnspaced, keysOf, lowered, unaccented, wordsIn } from "./words.ts";

const LONGEST_QUERY = 2000;
const PHRASE_OR_WORD = /["“„]([^"“”]*)["”“]|\S+/g;

/** A word, or several that must follow each other: a quoted phrase, or a name such as `a/b.ts`. */
export interface Term {
  /** Finds it in lowered text. */
  pattern: RegExp;
  /** What the index must have for it, word by word. A term of symbols alone has none. */
  keys: string[];
}

export interface Query {
  terms: Term[];
  /** Finds all of it, in the order in which it was typed. */
  inOrder: RegExp;
}

/** Joins the arguments of a command line. A shell has taken the quotes off those with a space. */
export function queryText(parts: string[]): string {
  const wasQuoted = (part: string) => /\s/.test(part.trim()) && !/["“„]/.test(part);
  return parts.map((part) => wasQuoted(part) ? `"${part}"` : part).join(" ");
}

/** @throws {BadQuestion} */
export function parseQuery(text: string): Query {
  if (text.length > LONGEST_QUERY) {
    throw new BadQuestion(`The query is over ${LONGEST_QUERY} characters. Give a few words.`);
  }
  const plain = lowered(unaccented(text));
  const pieces = [...plain.matchAll(PHRASE_OR_WORD)];
  const phrases = pieces.flatMap(([whole, quoted]) =>
    quoted === undefined ? phrasesIn(whole) : [wordsIn(quoted)]
  ).filter((words) => words.length > 0);
  const terms = [...new Map(phrases.map((words) => [words.join(" "), termOf(words)])).values()];
  if (terms.length > 0) return { terms, inOrder: termOf(phrases.flat()).pattern };

  const symbols = pieces.map(([whole, quoted = whole]) => quoted).join(" ").trim();
  if (symbols === "") throw new BadQuestion("Say what to find, as in: capture search login bug");
  const literal = symbols.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+");
  const pattern = new RegExp(literal, "g");
  return { terms: [{ pattern, keys: [] }], inOrder: pattern };
}

/** What is typed without a space stays together, unless its script has no spaces to type. */
function phrasesIn(piece: string): string[][] {
  const words = wordsIn(piece);
  if (!words.some(isUnspaced)) return [words];
  const segmenter = new Intl.Segmenter("en", { granularity: "word" });
  return words.flatMap((word) => Array.from(segmenter.segment(word), ({ segment }) => [segment]));
}

function termOf(words: string[]): Term {
  return { pattern: new RegExp(words.join(GAP), "gu"), keys: words.flatMap(keysOf) };
}
