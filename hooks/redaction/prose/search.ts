// Finds the places in prose that are worth a closer look: a word for a secret, with something near it
// that could be one. Most prompts go no further than this file.

import { hasAny } from "../cues.ts";
import { hasLongWord, lowerCase, MARK, type Span, withoutTabs } from "../words.ts";
import { findWords, type Word, wordsAfter } from "./clauses.ts";
import { codesAfter, numbersAround, statedCode } from "./codes.ts";
import { keyAfter, pairAfter, passwordNear, passwordNearShortWord } from "./passwords.ts";
import { seedPhrases } from "./seed_phrases.ts";
import {
  CODE_WORDS,
  DIGITS,
  KEY_WORDS,
  LOGIN_WORDS,
  PASSWORD_WORDS,
  RECOVERY_WORDS,
  SEED_WORDS,
  SHORT_PASSWORD_WORDS,
  SYMBOLS,
  VAGUE_CODE_WORDS,
} from "./vocabulary.ts";

const SHORTEST_KEY = 20;

/** Judges the words after a cue. */
type Judge = (words: Word[], text: string, cue: Span) => Span | undefined;

export function findInProse(given: string): Span[] {
  const text = withoutTabs(given);
  const lower = lowerCase(text);
  const hasDigit = hasAny(text, DIGITS);
  const isMixed = hasDigit || hasAny(text, SYMBOLS);
  const found: Span[][] = [];
  const search = (cues: string, judge: Judge) => {
    for (const cue of findWords(lower, cues)) {
      const next = text[cue[1]] ?? ".";
      // A name in code or in a path goes on here.
      if ("_./([-".includes(next) && text[cue[1] + 1]?.trim()) continue;
      if (!isMixed && ".?".includes(next)) continue;
      const words = wordsAfter(text, cue[1]);
      const marked = words.findIndex((word) => word.text.includes(MARK));
      const span = judge(marked < 0 ? words : words.slice(0, marked), text, cue);
      if (span) found.push([span]);
    }
  };

  search(PASSWORD_WORDS, passwordNear);
  if (hasLongWord(text, SHORTEST_KEY)) search(KEY_WORDS, keyAfter);
  if (isMixed) {
    search(SHORT_PASSWORD_WORDS, passwordNearShortWord);
    search(LOGIN_WORDS, pairAfter);
  }
  if (hasDigit) {
    for (const cue of findWords(lower, CODE_WORDS)) found.push(numbersAround(text, cue));
    for (const cue of findWords(lower, VAGUE_CODE_WORDS)) found.push(statedCode(text, cue));
  }
  let listed = 0;
  for (const [, end] of hasDigit || text.includes("-") ? findWords(lower, RECOVERY_WORDS) : []) {
    if (end < listed) continue;
    found.push(codesAfter(text, end));
    listed = found.at(-1)?.at(-1)?.[1] ?? listed;
  }
  if (hasAny(lower, SEED_WORDS) || text.split("\n").some(mayEndInSeed)) {
    found.push(seedPhrases(text, lower));
  }
  return found.flat();
}

function mayEndInSeed(line: string): boolean {
  const end = line.slice(line.indexOf(":") + 1);
  return end.length > 46 && end.length < 220 && !hasAny(end, ". , ? ·a· ·to· ·the·");
}
