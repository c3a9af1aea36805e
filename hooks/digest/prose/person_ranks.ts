// Ranks the person's sentences. What they lay down lasts. A question or an order ends with its answer,
// and the report of a fault with the work on it.

import type { Saying } from "../../providers/transcript/turns.ts";
import { keepEnds, keepStart, oneLine } from "../../support/text.ts";
import {
  complains,
  givesOpinion,
  givesOrder,
  holdsBack,
  insists,
  laysDown,
  objects,
} from "./cues.ts";
import { saysSomething } from "./prompt_kinds.ts";
import { isQuestion, looksPasted, type Sentence, sentencesOf, wordCount } from "./sentences.ts";

/** A sentence with no rank is quoted only as the heading of another. One that `lasts` outlives its episode. */
export type Ranked = Sentence & { rank: number; lasts?: boolean };

/** A sentence that ranks this high lays something down. */
export const LAID_DOWN_RANK = 72;

/** In a prompt this short that lays something down, each sentence helps to understand the others. */
const LONGEST_WHOLE = 220;
/** People seldom type more than this. A longer prompt is mostly pasted. */
const LONGEST_TYPED = 900;
/** A prompt may be a brief that the person wrote beforehand. A longer one is someone else's text. */
export const LONGEST_BRIEF = 4000;
/** What the person adds to a paste is no longer than this. */
const LONGEST_REMARK = 300;
/** A shorter sentence, such as "do 1, 2 and 5", leans on what was said before it. */
const FEWEST_WORDS = 7;
/** How a real question begins. Any other sentence with a question mark asks the model to agree. */
const ASKS =
  /\b(?:wh(?:at|y|ich|ere|en|o)|how|(?:is|are|do|does|did|can|could|should|would|will) (?:it|we|you|i|th\w+))\b/i;

export interface PlaceInEpisode {
  isFirst: boolean;
  isLast: boolean;
  /** It has had no answer, so even an order still stands. */
  isOpen: boolean;
  /** The model changed the project in answer to it, or in a later turn. */
  ledToWork: boolean;
  isBeforeWork: boolean;
}

export function rankSaying({ kind, text, question }: Saying, place: PlaceInEpisode): Ranked[] {
  if (kind === "choice") return question && !isQuestion(text) ? [choice(text, question)] : [];
  if (!saysSomething(text)) return [];
  const sentences = sentencesOf(text);
  const own = ownAmong(sentences, text);
  const worths = sentences.map((each) => own.includes(each) ? worthOf(each.text, place) : 0);
  const isWhole = text.length <= LONGEST_WHOLE && Math.max(...worths) >= LAID_DOWN_RANK;
  const isReport = text.length > LONGEST_REMARK && !place.isFirst && !place.isOpen &&
    complains(own[0]?.text ?? "");

  return sentences.map((sentence, index) => {
    let worth = worths[index] ?? 0;
    if (isWhole && own.includes(sentence) && !isSpent(sentence.text, place)) worth ||= 52;
    // Of a long report, such as a reviewer's comment, only the remedy at its end outlasts the work.
    if (
      isReport && sentence !== own.at(-1) && !insists(sentence.text) && !givesOpinion(sentence.text)
    ) worth = 0;
    // The person breaks in only to correct something.
    if (worth > 0 && kind !== "request") worth = Math.max(worth, LAID_DOWN_RANK);
    const rank = worth > 56 && text.length > LONGEST_TYPED ? worth - 6 : worth;
    return { ...sentence, rank, lasts: worth >= LAID_DOWN_RANK };
  });
}

/** Whether a prompt tells the model that its last answer did not hold. */
export function pushesBack(prompt: string): boolean {
  const [first = "", ...rest] = prompt.trimStart().slice(0, LONGEST_BRIEF).split("\n");
  if (first === "") return false;
  // Output that is pasted without a word shows what went wrong.
  return objects(first.slice(0, LONGEST_REMARK)) || (rest.length > 1 && looksPasted(first));
}

/** Picks what the person wrote themselves. Around a paste, that stands first or last. */
function ownAmong(sentences: Sentence[], prompt: string): Sentence[] {
  const prose = sentences.filter(({ text }) => sentences.length === 1 || !looksPasted(text));
  const isProse = prose.length >= sentences.length * 2 / 3;
  if (isProse && prompt.length <= LONGEST_TYPED) return prose;
  const closing = sentences.filter(({ line }) => line === sentences.at(-1)?.line);
  const isRemark = closing.map(({ text }) => text).join().length <= LONGEST_REMARK;
  return prose.filter((sentence) =>
    sentence.line === 0 || (isRemark && closing.includes(sentence) && laysDown(sentence.text)) ||
    (isProse && prompt.length <= LONGEST_BRIEF && insists(sentence.text))
  );
}

function worthOf(text: string, place: PlaceInEpisode): number {
  const isShort = wordCount(text) < FEWEST_WORDS;
  // "Let's" makes a decision only of a sentence that says enough.
  const isRule = wordCount(text) > 1 && laysDown(isShort ? text.replace(/let['’]?s/i, "") : text);
  if (place.isOpen) return isRule ? 90 : 70;
  if (place.isBeforeWork && holdsBack(text)) return 0;
  if (isQuestion(text)) {
    // A question is a decision if the model then acted on it.
    const isTaken = place.ledToWork || givesOpinion(text);
    const isProposal = isRule || !ASKS.test(text);
    return !isShort && isTaken && isProposal && !complains(text) ? LAID_DOWN_RANK : 0;
  }
  const isDealtWith = (place.ledToWork || place.isBeforeWork) && complains(text);
  if (isRule) return insists(text) ? 90 : isDealtWith ? 64 : 80;
  if (isShort) return 0;
  if (givesOrder(text)) return place.isLast || (place.isFirst && place.ledToWork) ? 52 : 0;
  return place.isFirst ? 62 : isDealtWith ? 0 : place.isLast ? 60 : 54;
}

function isSpent(text: string, place: PlaceInEpisode): boolean {
  return wordCount(text) < 3 || (place.isBeforeWork && holdsBack(text));
}

/** A choice means nothing without its question. */
function choice(answer: string, question: string): Ranked {
  const chosen = keepStart(oneLine(answer).replace(/ \(Recommended\)/gi, ""), 300);
  const sentences = sentencesOf(question).map(({ text }) => text);
  const end = sentences.findLastIndex(isQuestion) + 1 || sentences.length;
  // A short question, such as "Which one?", needs the sentence before it.
  const needed = (sentences[end - 1]?.length ?? 0) < 50 ? 2 : 1;
  const asked = keepEnds(sentences.slice(Math.max(0, end - needed), end).join(" "), 200);
  const text = `Asked "${asked}", chose: ${chosen}`;
  const shape = { line: 0, marker: "", position: 0, endsLine: true, introduces: false };
  return { text, ...shape, rank: 80, lasts: true };
}
