// Picks the sentences that a summary quotes. Its reader was not there, and comes later than the
// reader of a briefing, so the model's questions and its reports of work under way are left out.

import { storedHighlights } from "../../briefing/parts/quotable.ts";
import type { Member } from "../../briefing/thread/members.ts";
import { flatTurnsOf } from "../../episode/conversation.ts";
import { bestHighlights } from "../../episode/highlights.ts";
import type { Continuation, Highlight } from "../../episode/records.ts";
import {
  headsNextSteps,
  laysDown,
  speaksOfDecision,
  speaksOfFailure,
  speaksOfResult,
  tellsStatus,
} from "../../digest/prose/cues.ts";
import { LAID_DOWN_RANK } from "../../digest/prose/person_ranks.ts";
import { wordCount } from "../../digest/prose/sentences.ts";

/** A shorter sentence, such as "Committed as 1a2b3c4", tells nothing by itself. */
const LEAST_TELLING_WORDS = 6;
/** A later request that lays nothing down loses this much rank, so it is quoted only if room is left. */
const PLAIN_REQUEST_PENALTY = 25;
const LONGEST_HEADING_WORDS = 6;

/** This alone calls a sentence open work, so it is far stricter than the cues that adjust a rank. */
const SAYS_UNFINISHED = new RegExp(
  [
    "\\bstill (?:fails?|failing|needs?|to do|open|missing|broken|unanswered)\\b",
    "\\bnot (?:pushed|merged|deployed|tested)\\b|^you (?:may want|still need) to\\b",
    "(?:\\bnot|n['’]t) (?:been )?yet\\b|\\bremains? to be\\b|^(?:next(?: steps?)?|todo)[:,]",
    "^(?:I|we) (?:could ?n[o'’]t|(?:was|were) unable to)\\b",
    "noch nicht|todavía (?:no|falla)|aún no|ainda (?:não|falha)|pas encore",
    "е[щш][ёе] не|пока не|尚未|还没|还需|아직",
  ].join("|"),
  "i",
);

/** Gives the opening request, what the person laid down, and then further requests. */
export function whatWasAsked(member: Member, characters: number): Highlight[] {
  const [{ continuation }, turns] = [member, flatTurnsOf(member)];
  const said = storedHighlights(continuation).filter(({ part }) => part === "said");
  const ledToEdits = (text: string) =>
    turns.some(({ asked, files }) => files.length > 0 && asked?.includes(text));
  const rankOf = ({ passage, rank, text }: Highlight) => {
    if (passage === said[0]?.passage || ledToEdits(text)) return rank;
    // A change of mind is often put as a question.
    if (isQuestion(text)) return laysDown(text) && isTelling(text) ? rank : 0;
    if (rank >= LAID_DOWN_RANK) return rank;
    return isTelling(text) ? rank - PLAIN_REQUEST_PENALTY : 0;
  };
  return bestHighlights(said.map((each) => ({ ...each, rank: rankOf(each) })), characters);
}

/** Gives the plan, and what the answers report as done or decided. */
export function whatWasDone(member: Member, characters: number): Highlight[] {
  const [{ continuation }, turns] = [member, flatTurnsOf(member)];
  const answer = lastAnswer(continuation);
  const reportsEdits = (text: string) =>
    turns.some(({ answer, files }) => files.length > 0 && answer?.startsWith(text));
  const isLasting = (highlight: Highlight) => {
    const { part, text } = highlight;
    if (part === "plan") return true;
    if (isQuestion(text) || tellsStatus(text) || isUnfinished(highlight, answer)) return false;
    if (part === "answer") return answer.length > 0;
    if (part === "earlier" && reportsEdits(text)) return !speaksOfFailure(text);
    return part === "earlier" && isTelling(text) && !speaksOfFailure(text) &&
      (speaksOfResult(text) || speaksOfDecision(text));
  };
  // The others stay in the list with no rank, since they may head a sentence that is chosen.
  const ranked = storedHighlights(continuation)
    .map((each) => isLasting(each) ? each : { ...each, rank: 0 });
  return bestHighlights(ranked, characters);
}

/** Gives the sentences of the last answer that plainly say what is still to do. */
export function whatIsLeft({ continuation }: Member, characters: number): Highlight[] {
  const answer = lastAnswer(continuation);
  return bestHighlights(answer.filter((each) => isUnfinished(each, answer)), characters);
}

/** An unanswered turn has a passing remark stored as its answer, which is ignored. */
function lastAnswer(continuation: Continuation): Highlight[] {
  if ((continuation.lastOutcome ?? "answered") !== "answered") return [];
  return storedHighlights(continuation).filter(({ part }) => part === "answer");
}

function isUnfinished({ text, under }: Highlight, answer: Highlight[]): boolean {
  const heading = answer.find(({ order }) => order === under)?.text ?? "";
  return SAYS_UNFINISHED.test(text) ||
    (wordCount(heading) <= LONGEST_HEADING_WORDS && headsNextSteps(heading));
}

function isQuestion(text: string): boolean {
  return /[?？]$/.test(text);
}

function isTelling(text: string): boolean {
  return wordCount(text) >= LEAST_TELLING_WORDS;
}
