// Finds words that only a password policy would produce, with both cases, a digit and a symbol. They
// need no word for a password near them, in any language.

import { findCues } from "../cues.ts";
import { isMadeUp } from "../value_shapes.ts";
import type { Span } from "../words.ts";
import { SYMBOLS } from "./vocabulary.ts";

const [SHORTEST, LONGEST] = [8, 40];

/** Addresses, anchors, escapes, operators and the names that compilers and runtimes make up. */
const OTHER =
  /@[\da-f]{6,}$|@[a-z][a-z\d-]{2,}$|#L\d|#\d+!$|%[\dA-Fa-f]{2}|&&|\*\*|\$[A-Za-z_]{3}|\$\d+$|^[!@#$%&*]/;

/** An exclamation mark with a number, a number after `@`, or a digit in place of a letter. */
const TELLING = /!.*\d|\d.*\d.*!|[a-z]@\d{3}|[A-Za-z]\d[a-z]{2}|[a-z]\d[A-Z][a-z]+!/;

export function findStrongWords(text: string): Span[] {
  const spans: Span[] = [];
  let end = 0;
  for (const [at] of findCues(text, SYMBOLS)) {
    if (at < end) continue;
    let start = at;
    while (start > end && isInWord(text.charAt(start - 1))) start--;
    for (end = at; isInWord(text.charAt(end));) end++;
    if (end - start < SHORTEST || end - start > LONGEST) continue;
    // In code or in a path, more of it touches the word.
    const isApart = !"\\.+;".includes(text[start - 1] ?? " ") &&
      !"([=/".includes(text[end] ?? " ") &&
      !(text[end] === "." && isInWord(text.charAt(end + 1)));
    if (isApart && isStrong(text.slice(start, end))) spans.push([start, end]);
  }
  return spans;
}

function isStrong(word: string): boolean {
  if (word === word.toLowerCase() || word === word.toUpperCase()) return false;
  if (![...word].some((character) => character >= "0" && character <= "9")) return false;
  return TELLING.test(word) && !OTHER.test(word) && isMadeUp(word);
}

function isInWord(character: string): boolean {
  return character >= "a" && character <= "z" || character >= "A" && character <= "Z" ||
    character >= "0" && character <= "9" || character !== "" && "!@#$%&*^_-".includes(character);
}
