// Reads the words near a cue, in any script. Most prompts that speak of a password go no further
// than this file, so it uses no patterns, which would have to be compiled.

import { findCues } from "../cues.ts";
import { isIn, type Span } from "../words.ts";
import { FILLERS, LINKS } from "./vocabulary.ts";

export interface Word {
  /** It is without the quotes and the punctuation around it. */
  text: string;
  span: Span;
  /** A word such as "is", or a colon, comes directly before it. */
  isLinked: boolean;
  isQuoted: boolean;
  /** Punctuation or the end of the line follows it. */
  isLast: boolean;
}

const MAX_WORDS = 9;
const REACH = 240;
const QUOTES = "\"'`*“”‘’„«»";

/** Finds the cues that are words of prose, each with its ending. `lower` is the text in lower case. */
export function findWords(lower: string, cues: string): Span[] {
  const words: Span[] = [];
  for (const [start, cueEnd] of findCues(lower, cues)) {
    if (start < (words.at(-1)?.[1] ?? 0)) continue;
    let end = cueEnd;
    const isSpaced = !isUnspaced(lower.charAt(start));
    while (isSpaced && end < cueEnd + 4 && isLetter(lower.charAt(end))) end++;
    // A short cue may be a part of any word.
    const isShort = cueEnd - start < 4 && lower.charAt(start) < "\u052f";
    const before = lower.charAt(start - 1);
    const isPart = isShort && (end > cueEnd || isLetter(before) || before >= "0" && before <= "9");
    if (!isPart && !(isSpaced && isLetter(lower.charAt(end)))) words.push([start, end]);
  }
  return words;
}

/** Gives the first few words from `from` on, up to the end of the sentence. */
export function wordsAfter(text: string, from: number): Word[] {
  const words: Word[] = [];
  const limit = Math.min(text.length, from + REACH);
  let isLinked = false;
  for (let at = from; at < limit && words.length < MAX_WORDS;) {
    const character = text.charAt(at);
    if ("。！？".includes(character) || character === "\n" && !isLinked) break;
    if (isGap(character) || ":=".includes(character)) {
      isLinked = ":=：是为為はが는은คือ".includes(character) || isLinked && !isUnspaced(character) ||
        "「『".includes(character);
      at++;
      continue;
    }
    if (at === from && "'’".includes(character) && text.startsWith("s ", at + 1)) {
      [at, isLinked] = [at + 2, true];
      continue;
    }
    let end = at;
    while (end < limit && !isGap(text.charAt(end))) end++;
    const word = trimmed(text, at, end, isLinked);
    const closing = text.slice(word.span[1], end);
    const isFiller: boolean = word.text === "" || isLinked && isIn(FILLERS, word.text);
    if (!isFiller) words.push(word);
    if (closing.includes(".") || closing.includes("?") || closing.includes(";")) break;
    isLinked = closing.includes(":") || isIn(LINKS, word.text.toLowerCase()) ||
      isLinked && isFiller;
    at = end;
  }
  return words;
}

function trimmed(text: string, from: number, to: number, isLinked: boolean): Word {
  let [start, end] = [from, to];
  while (start < end && `${QUOTES}(`.includes(text.charAt(start))) start++;
  const isQuoted = start > from && text[start - 1] !== "(";
  const closers = `.,;:?)${isQuoted ? `${QUOTES}}` : QUOTES.replace("*", "")}`;
  while (end > start && closers.includes(text.charAt(end - 1))) end--;
  const next = text.charAt(text[to] === " " ? to + 1 : to);
  const isLast = next === "" || "\r\n".includes(next) || isUnspaced(next) ||
    end < to && ".,;)".includes(text.charAt(to - 1));
  return { text: text.slice(start, end), span: [start, end], isLinked, isQuoted, isLast };
}

function isGap(character: string): boolean {
  return character <= " " || character === "\xa0" || isUnspaced(character);
}

/** Thai, Chinese, Japanese and Korean may touch a password, with no space between. */
function isUnspaced(character: string): boolean {
  return character >= "\u2e80" || character >= "\u0e00" && character <= "\u0e7f";
}

export function isLetter(lower: string): boolean {
  return lower >= "a" && lower <= "z" || lower >= "\xdf" && lower < "\u2000" && !isUnspaced(lower);
}

/** Tells whether a word has more than letters and hyphens. */
export function hasDigitOrSymbol({ text }: Word): boolean {
  for (const character of text) if ("0123456789!@#$%^&*".includes(character)) return true;
  return false;
}
