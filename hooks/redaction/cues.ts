// Looks for cues: literal words that show a pattern to be worth compiling. A list of them is one
// string, in which spaces part the cues and a `·` stands for a space.

import type { Span } from "./words.ts";

/** One pattern is quicker than a search for each cue, once it has been used enough to pay for itself. */
const SEARCHES_BEFORE_COMPILING = 40;

const lists = new Map<string, { cues: string[]; searches: number; pattern?: RegExp }>();

export function hasAny(text: string, written: string): boolean {
  const { cues, pattern } = listOf(written);
  if (pattern) return pattern.test(text);
  for (const cue of cues) if (text.includes(cue)) return true;
  return false;
}

/** Finds every cue, in the order of the text. Of two that start together, the longer comes first. */
export function findCues(text: string, written: string): Span[] {
  const { cues, pattern } = listOf(written);
  if (pattern?.test(text) === false) return [];
  const found: Span[] = [];
  for (const cue of cues) {
    for (let at = text.indexOf(cue); at >= 0; at = text.indexOf(cue, at + 1)) {
      found.push([at, at + cue.length]);
    }
  }
  return found.sort((a, b) => a[0] - b[0] || b[1] - a[1]);
}

function listOf(written: string) {
  let list = lists.get(written);
  if (!list) {
    const cues = written.includes("·")
      ? written.replaceAll(" ", "\0").replaceAll("·", " ").split("\0")
      : written.split(" ");
    lists.set(written, list = { cues, searches: 0 });
  }
  if (++list.searches === SEARCHES_BEFORE_COMPILING) list.pattern = patternOf(list.cues);
  return list;
}

function patternOf(cues: string[]): RegExp {
  return new RegExp(cues.map((cue) => cue.replace(/[$(-+.?[-^{|}]/g, "\\$&")).join("|"));
}
