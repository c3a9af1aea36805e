// Gathers the sentences that a handover quotes: all of its subject's, and of the other episodes only
// what lasts. A sentence is left out if later words or git have made it untrue.

import { highlightsOf } from "../../digest/prose/highlights.ts";
import { overruledAmong } from "../../digest/prose/overruling.ts";
import { LAID_DOWN_RANK } from "../../digest/prose/person_ranks.ts";
import { teammateOf } from "../../episode/author.ts";
import { bestHighlights } from "../../episode/highlights.ts";
import type { Continuation, Highlight } from "../../episode/records.ts";
import { personsWords } from "../../providers/persons_words.ts";
import { newTurn, type Turn } from "../../providers/transcript/turns.ts";
import type { Handover } from "../handover.ts";
import type { Quotable } from "../layout.ts";
import type { Member } from "../thread/members.ts";
import { namesGoneCommit } from "../thread/movement.ts";

/** The groups of the other episodes' sentences. The subject's own are grouped by their part. */
export const SAID_BEFORE_BRANCH = "said before the branch";
export const SAID_EARLIER = "said earlier";
export const SAID_LATER = "said later";

export function saidBy(teammate: string): string {
  return `said by ${teammate}`;
}

export function toldTo(teammate = ""): string {
  return `told to ${teammate}`;
}

/** The most characters of what the person said in earlier episodes, and of those episodes' results. */
const EARLIER_ROOM = 1200;
/** A title leaves out such words as "Can you please". */
const LONGEST_COURTESY = 20;
/** An earlier episode's details rank below the first of these, and none of its results above the second. */
const [LEAST_RESULT_RANK, RESULT_RANK] = [62, 70];

const SAYS_UNPUSHED =
  /unpushed|(?:\bnot?|n['’]t|nothing)\b.{0,30}\bpush|\bpush(?:ing)? (?:it|this|when|to|will)|(?:to|git) push|ahead of/i;
const SAYS_UNCOMMITTED =
  /un(?:committed|staged)|(?:\bnot?|n['’]t|nothing)\b.{0,30}\bcommit|\bcommit (?:it|this|these|when)|to commit/i;

export function quotableIn(handover: Handover, subject: Member, titles: string[]): Quotable[] {
  const { earlier, later } = handover;
  const members = [...earlier, subject, ...later];
  let first = 0;
  const all = members.flatMap((member, index) => {
    const stored = storedHighlights(member.continuation);
    // Each episode numbers its own highlights from zero.
    const shift = first;
    first += 2 +
      Math.max(0, ...stored.map(({ order }) => order), ...stored.map(({ passage }) => passage));
    const isDenied = members[index + 1]?.continuation.pushesBack;
    const hasResult = !isDenied && !member.continuation.isAside;
    const age = Math.max(0, earlier.length - index);
    return stored.map((highlight): Quotable => ({
      ...highlight,
      passage: highlight.passage + shift,
      order: highlight.order + shift,
      under: highlight.under === undefined ? undefined : highlight.under + shift,
      rank: member === subject
        ? highlight.part !== "earlier" || highlight.lasts ? highlight.rank : 0
        : lastingRank(highlight, hasResult) - 2 * age,
      group: groupOf(highlight, member, index - earlier.length, subject),
      episode: member.id,
      // A teammate cannot take back what the person said.
      rejects: highlight.rejects && index > 0 && !teammateOf(member.opened),
    }));
  });
  const spoken = all.filter(({ rank }) => rank > 0);
  const overruled = overruledAmong(spoken, ({ rejects }) => rejects);
  const standing = all.filter((each) => !overruled.has(each) && !isOutdated(each, handover));
  const others = standing.filter(({ episode }) => episode !== subject.id);
  const lasting = [true, false].flatMap((isSaid) =>
    bestHighlights(others.filter(({ part }) => isSaid === (part === "said")), EARLIER_ROOM)
  );
  return withoutTitles(
    standing.filter((each) => each.episode === subject.id || lasting.includes(each)),
    // An unanswered request must be plain to see.
    (subject.continuation.lastOutcome ?? "answered") === "answered" ? titles : [],
  );
}

/** Rules, decisions and results last. Requests have been carried out, and news is no longer new. */
function lastingRank({ part, rank, lasts }: Highlight, hasResult: boolean): number {
  // Release 0.3.4 marked no sentence as lasting.
  if (part === "said") return lasts ?? rank >= LAID_DOWN_RANK ? rank : 0;
  return lasts && hasResult && part !== "plan" && rank >= LEAST_RESULT_RANK
    ? Math.min(rank, RESULT_RANK)
    : 0;
}

/** `place` is below zero before the subject. A teammate's words must never pass for the person's. */
function groupOf({ part }: Highlight, member: Member, place: number, subject: Member): string {
  const teammate = teammateOf(member.opened);
  if (part !== "said") return place === 0 ? part : toldTo(teammate);
  if (teammate) return saidBy(teammate);
  if (place >= 0) return place === 0 ? part : SAID_LATER;
  return member.isInherited && !subject.isInherited ? SAID_BEFORE_BRANCH : SAID_EARLIER;
}

function isOutdated({ part, text }: Highlight, { movement, isPushed }: Handover): boolean {
  if (namesGoneCommit(movement, text)) return true;
  const hasMoved = movement !== undefined && movement.kind !== "same";
  return part !== "said" &&
    ((isPushed === true && SAYS_UNPUSHED.test(text)) || (hasMoved && SAYS_UNCOMMITTED.test(text)));
}

/** Leaves out the prompts that say no more than a title does. */
function withoutTitles(highlights: Quotable[], titles: string[]): Quotable[] {
  const isTitle = (text: string) =>
    titles.some((title) =>
      title.includes(text) ||
      (text.length < title.length + LONGEST_COURTESY &&
        text.replace(/[.?!]$/, "").endsWith(title.slice(1)))
    );
  const saysMore = new Set(
    highlights.filter(({ part, text }) => part !== "said" || !isTitle(text)).map(({ passage }) =>
      passage
    ),
  );
  return highlights.filter(({ passage }) => saysMore.has(passage));
}

/** Release 0.1.0 stored no highlights, so they are chosen from the few texts that it kept. */
export function storedHighlights(
  { highlights, goal, latestPrompts, lastAnswer }: Continuation,
): Highlight[] {
  if (highlights) return highlights;
  const turns = [goal, ...latestPrompts].flatMap((prompt) => personsWords(prompt) ?? [])
    .map((text): Turn => ({ ...newTurn(0, ""), said: [{ kind: "request", text }] }));
  const last: Turn = { ...newTurn(0, ""), outcome: "answered", answer: lastAnswer ?? "" };
  return highlightsOf([...turns, last], last);
}
