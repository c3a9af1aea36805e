// Ranks the person's sentences: short typed prompts over pastes, and rules over chat.

import type { Saying } from "../../providers/transcript/turns.ts";
import { keepEnds, keepStart, oneLine } from "../../support/text.ts";
import { insists, laysDown } from "./cues.ts";
import { saysSomething } from "./prompt_kinds.ts";
import { looksPasted, type Sentence, sentencesOf, wordCount } from "./sentences.ts";

export type Ranked = Sentence & { rank: number };

/** A sentence that ranks this high lays something down, and counts in later episodes too. */
export const LAID_DOWN_RANK = 72;

/** People seldom type more than this. A longer prompt is mostly pasted. */
const LONGEST_TYPED = 700;
/** A prompt may be a brief that the person wrote beforehand. A longer one is someone else's text. */
export const LONGEST_BRIEF = 4000;

export interface PlaceInEpisode {
  isFirst: boolean;
  isLast: boolean;
  /** The model edited files in answer to it. */
  ledToWork: boolean;
}

export function rankSaying({ kind, text, question }: Saying, place: PlaceInEpisode): Ranked[] {
  if (kind === "choice") return [{ ...choiceSentence(text, question), rank: LAID_DOWN_RANK + 4 }];
  if (!saysSomething(text)) return [];
  const sentences = sentencesOf(text);
  const pasted = sentences.map((sentence) => sentences.length > 1 && looksPasted(sentence.text));
  const isProse = pasted.filter(Boolean).length <= sentences.length / 3;
  const isTyped = isProse && text.length <= LONGEST_TYPED;
  const isBrief = isProse && text.length <= LONGEST_BRIEF;
  const base = (kind === "request" ? 0 : 10) + (place.isFirst ? 8 : 0) + (place.isLast ? 8 : 0) +
    (place.ledToWork ? 4 : 0);
  const lastLine = sentences.at(-1)?.line;

  return sentences.map((sentence, index) => {
    const isRule = laysDown(sentence.text);
    const words = wordCount(sentence.text);
    // Around a paste, the person's own words stand first or last.
    const isAtEdge = sentence.line === 0 || sentence.line === lastLine;
    const isOutermost = index === 0 || index === sentences.length - 1;
    if (pasted[index] || (!isBrief && (!isAtEdge || words < 3))) return { ...sentence, rank: 0 };

    const inBrief = sentence.position === 0 ? 28 : 22;
    const shape = isTyped ? 58 : isOutermost ? 50 : isAtEdge ? 40 : inBrief;
    const rank = base + shape + (isRule ? (isBrief ? 22 : 14) : 0) +
      (isBrief && insists(sentence.text) ? 12 : 0) -
      (/[?？]$/.test(sentence.text) ? 8 : 0) -
      (words < 4 && !isRule ? 14 : 0) -
      sentence.text.length / 30;
    return { ...sentence, rank };
  });
}

/** A choice means nothing without its question. */
function choiceSentence(answer: string, question = ""): Sentence {
  const chosen = keepStart(oneLine(answer).replace(/ \(Recommended\)/gi, ""), 300);
  const sentences = sentencesOf(question).map(({ text }) => text);
  const end = sentences.findLastIndex((text) => /[?？]$/.test(text)) + 1 || sentences.length;
  // A short question, such as "Which one?", needs the sentence before it.
  const needed = (sentences[end - 1]?.length ?? 0) < 50 ? 2 : 1;
  const asked = keepEnds(sentences.slice(Math.max(0, end - needed), end).join(" "), 200);
  const text = asked ? `Asked "${asked}", chose: ${chosen}` : `Chose: ${chosen}`;
  return { text, line: 0, marker: "", position: 0, endsLine: true, introduces: false };
}
