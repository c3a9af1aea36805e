// Picks the sentences that a summary quotes. Its reader was not there, and comes later than the
// reader of a briefing, so questions and reports of work under way are left out.

import { storedHighlights } from "../../briefing/quotable.ts";
import { bestHighlights } from "../../episode/highlights.ts";
import type { Continuation, Highlight } from "../../episode/records.ts";
import {
  speaksOfDecision,
  speaksOfFailure,
  speaksOfRest,
  speaksOfResult,
  speaksOfWaiting,
} from "../../recording/continuation/prose/cues.ts";
import { LAID_DOWN_RANK } from "../../recording/continuation/prose/person_ranks.ts";
import { wordCount } from "../../recording/continuation/prose/sentences.ts";

/** A shorter report, such as "Committed as 1a2b3c4", tells nothing by itself. */
const LEAST_TELLING_WORDS = 6;
/** What is no rule or decision is quoted only if room is left. */
const PLAIN_REQUEST_PENALTY = 25;

/** Gives the opening request, what the person laid down, and then further requests. */
export function whatWasAsked(continuation: Continuation, characters: number): Highlight[] {
  const said = storedHighlights(continuation).filter(({ part }) => part === "said");
  const ranked = said.map((highlight) => {
    const { passage, rank, text } = highlight;
    if (passage === said[0]?.passage) return highlight;
    if (isQuestion(text)) return unwanted(highlight);
    if (rank >= LAID_DOWN_RANK) return highlight;
    return isTelling(text)
      ? { ...highlight, rank: rank - PLAIN_REQUEST_PENALTY }
      : unwanted(highlight);
  });
  return bestHighlights(ranked, characters);
}

/** Gives the plan, and what the answers report as done or decided. */
export function whatWasDone(continuation: Continuation, characters: number): Highlight[] {
  const orders = (highlights: Highlight[]) => highlights.map(({ order }) => order);
  const [answer, left] = [orders(lastAnswer(continuation)), orders(whatIsLeft(continuation))];
  const isLasting = ({ part, text, order }: Highlight) => {
    if (part === "plan") return true;
    if (isQuestion(text) || speaksOfWaiting(text)) return false;
    if (part === "answer") return answer.includes(order) && !left.includes(order);
    return part === "earlier" && isTelling(text) && !speaksOfFailure(text) &&
      (speaksOfResult(text) || speaksOfDecision(text));
  };
  const ranked = storedHighlights(continuation).map((each) =>
    isLasting(each) ? each : unwanted(each)
  );
  return bestHighlights(ranked, characters);
}

/** Gives the sentences of the last answer on what is still to do. Its first tells what was done. */
export function whatIsLeft(continuation: Continuation): Highlight[] {
  return lastAnswer(continuation).slice(1)
    .filter(({ text }) => speaksOfRest(text) || speaksOfFailure(text));
}

/** A turn that has no answer has the model's last remark in its place. */
function lastAnswer(continuation: Continuation): Highlight[] {
  if ((continuation.lastOutcome ?? "answered") !== "answered") return [];
  return storedHighlights(continuation).filter(({ part }) => part === "answer");
}

/** It stays in the list, since it may be the heading of a sentence that is chosen. */
function unwanted(highlight: Highlight): Highlight {
  return { ...highlight, rank: 0 };
}

function isQuestion(text: string): boolean {
  return /[?？]$/.test(text);
}

function isTelling(text: string): boolean {
  return wordCount(text) >= LEAST_TELLING_WORDS;
}
