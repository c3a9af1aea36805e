// Ranks the model's sentences. An answer opens with its result and closes with what is left.

import {
  headsNextSteps,
  speaksOfFailure,
  speaksOfRest,
  speaksOfResult,
  speaksOfWaiting,
} from "./cues.ts";
import type { Ranked } from "./person_ranks.ts";
import { looksPasted, type Sentence, sentencesOf, wordCount } from "./sentences.ts";

/** A commit's hash, or the number of an issue or a pull request. */
const REFERENCE = /\b(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7,12}\b|#\d+|\/pull\/\d+/;

/** The most sentences of one earlier answer. */
const MOST_OF_EARLIER = 6;

export function rankLastAnswer(answer: string): Ranked[] {
  const sentences = sentencesOf(answer);
  const [opening, closing] = [openingOf(sentences), sentences.at(-1)?.line];
  return sentences.map((sentence, index) => {
    const { text, line } = sentence;
    const place = opening.includes(sentence)
      ? 92
      : index === sentences.length - 1
      ? 76
      : line === opening[0]?.line || line === closing
      ? 66
      : shapeRank(sentence);
    const isLeft = speaksOfRest(text) || speaksOfFailure(text) || isUnderNextSteps(sentence);
    return { ...sentence, rank: place + (isLeft ? 14 : 0) + contentRank(sentence) };
  });
}

/** `age` counts the turns since. Of an earlier answer, little more than its result is kept. */
export function rankEarlierAnswer(answer: string, age: number, didWork: boolean): Ranked[] {
  const sentences = sentencesOf(answer);
  const opening = openingOf(sentences);
  const weight = (didWork ? 6 : 0) - Math.min(age * 3, 18);
  const ranked = sentences.map((sentence) => {
    const place = opening.includes(sentence)
      ? 60
      : sentence.line === opening[0]?.line || sentence.line === sentences.at(-1)?.line
      ? 44
      : shapeRank(sentence) - 10;
    // An earlier question or offer has been dealt with since, and any wait is over.
    const isSpent = /[?？]$/.test(sentence.text) || wordCount(sentence.text) < 3 ||
      (age > 0 && speaksOfWaiting(sentence.text));
    return { ...sentence, rank: isSpent ? 0 : place + weight + contentRank(sentence) };
  });
  const best = new Set(ranked.toSorted((a, b) => b.rank - a.rank).slice(0, MOST_OF_EARLIER));
  return ranked.map((sentence) => best.has(sentence) ? sentence : { ...sentence, rank: 0 });
}

/** A plan is told by its first sentences and the top level of its steps. */
export function rankPlan(plan: string, isLatest: boolean): Ranked[] {
  // Its first heading is in the title.
  const sentences = sentencesOf(plan.replace(/^# .*/, ""));
  const opening = openingOf(sentences);
  return sentences.map((sentence, index) => {
    const place = opening.includes(sentence)
      ? 76
      : shapeRank(sentence) + (wordCount(sentence.text) < 4 ? -12 : 8) - Math.min(index / 4, 14);
    return { ...sentence, rank: place + (isLatest ? 14 : -8) + contentRank(sentence) };
  });
}

/** Ranks a client's summary of a turn that never got its answer. Its open work counts most. */
export function rankSummary(summary: string): Ranked[] {
  // Some clients mark the sections with tags, and others number them.
  const sentences = sentencesOf(
    summary.replace(/^\s*<([a-z_]{1,30})>/gm, (_, name) => `\n# ${name.replaceAll("_", " ")}\n`)
      .replace(/<\/[a-z_]{1,30}>/g, "").replace(/^\d{1,2}\. (.{1,50}:\**)$/gm, "# $1"),
  );
  const firstLine = openingOf(sentences)[0]?.line;
  return sentences.map((sentence) => {
    const place = isUnderNextSteps(sentence) ? 74 : sentence.line === firstLine ? 60 : 0;
    return { ...sentence, rank: place - sentence.position * 2 + contentRank(sentence) };
  });
}

/** Gives the first sentence that says something, and any "Done." before it. */
function openingOf(sentences: Sentence[]): Sentence[] {
  const prose = sentences.filter(({ introduces, text }) => !introduces || wordCount(text) > 7);
  const first = prose.findIndex(({ text }) => wordCount(text) > 3);
  return prose.slice(0, Math.min(first < 0 ? 3 : first + 1, 3));
}

function shapeRank({ position, marker }: Sentence): number {
  return (position === 0 ? 50 : 38) - (marker.startsWith(" ") ? 8 : 0);
}

function contentRank({ text }: Sentence): number {
  const isOnlyLink = /^.{0,60}: https?:\S+$/.test(text) && !REFERENCE.test(text);
  return (REFERENCE.test(text) ? 8 : 0) + (speaksOfResult(text) ? 5 : 0) -
    (looksPasted(text) ? 12 : 0) - (isOnlyLink ? 50 : 0) - text.length / 30;
}

function isUnderNextSteps({ parent }: Sentence): boolean {
  if (parent === undefined) return false;
  return (wordCount(parent.text) < 7 && headsNextSteps(parent.text)) || isUnderNextSteps(parent);
}
