// Gathers the sentences of a thread that its briefing may quote. Those of older episodes fade.

import { teammateOf } from "../episode/author.ts";
import type { Continuation, Highlight } from "../episode/records.ts";
import { personsWords } from "../providers/persons_words.ts";
import { newTurn, type Turn } from "../providers/transcript/turns.ts";
import { highlightsOf } from "../digest/prose/highlights.ts";
import { LAID_DOWN_RANK } from "../digest/prose/person_ranks.ts";
import { speaksOfDecision } from "../digest/prose/cues.ts";
import { wordCount } from "../digest/prose/sentences.ts";
import type { Quotable } from "./layout.ts";
import type { Member } from "./thread/members.ts";

/** The groups of the other episodes' sentences. The subject's own are grouped by their part. */
export const SAID_BEFORE_BRANCH = "said before the branch";
export const SAID_EARLIER = "said earlier";
export const SAID_LATER = "said later";
export const TOLD_EARLIER = "told earlier";

export function saidBy(teammate: string): string {
  return `said by ${teammate}`;
}

export function toldTo(teammate: string): string {
  return `told to ${teammate}`;
}

/** A shorter sentence of a past episode is a command or a status, and has had its day. */
const LEAST_LASTING_WORDS = 7;
/** The middle of the ranks that the model's sentences have. */
const MIDDLING_RANK = 55;

export interface Sources {
  /** Oldest first, as is `later`. */
  earlier: Member[];
  subject: Member;
  later: Member[];
  /** The titles that the briefing shows anyway. */
  titles: string[];
}

export function quotableIn({ earlier, subject, later, titles }: Sources): Quotable[] {
  const fromEarlier = (member: Member, index: number) =>
    faded(member, earlier.length - 1 - index, (highlight) => {
      if (highlight.part !== "said") return TOLD_EARLIER;
      return member.isInherited && !subject.isInherited ? SAID_BEFORE_BRANCH : SAID_EARLIER;
    });
  const lists = [
    ...earlier.map(fromEarlier),
    storedHighlights(subject.continuation).map((each) => ({ ...each, group: each.part })),
    ...later.map((member) => faded(member, 0, () => SAID_LATER).filter(isLaidDown)),
  ];
  const members = [...earlier, subject, ...later];
  return withoutTitles(
    renumbered(lists.map((list, index) => attributed(list, members[index]))),
    titles,
  );
}

/** A teammate's words must never pass for the person's. */
function attributed(highlights: Quotable[], member: Member | undefined): Quotable[] {
  const teammate = member && teammateOf(member.opened);
  if (!teammate) return highlights;
  return highlights.map((each) => {
    if (each.part === "said") return { ...each, group: saidBy(teammate) };
    return each.group === TOLD_EARLIER ? { ...each, group: toldTo(teammate) } : each;
  });
}

/** `age` counts the episodes between this one and the subject. */
function faded(member: Member, age: number, groupOf: (highlight: Highlight) => string): Quotable[] {
  return storedHighlights(member.continuation)
    .filter(({ part }) => part === "said" || !member.continuation.isAside)
    .map((each) => ({ ...each, rank: lastingRank(each, age), group: groupOf(each) }));
}

/** Rules and decisions last. Requests have been carried out, and news is no longer new. */
function lastingRank(highlight: Highlight, age: number): number {
  const { part, rank, text } = highlight;
  if (rank <= 0 || isLaidDown(highlight)) return rank - age;
  const words = wordCount(text);
  if (words < 3) return 0;
  const brevity = words < LEAST_LASTING_WORDS ? 16 : 0;
  if (part === "said") return rank - 8 - brevity - 3 * Math.min(age, 3);
  return (rank + 2 * MIDDLING_RANK) / 3 + (speaksOfDecision(text) ? 12 : 0) - brevity - 3 * age;
}

function isLaidDown({ part, rank }: Highlight): boolean {
  return part === "said" && rank >= LAID_DOWN_RANK;
}

/** Each episode numbers its own highlights from zero. */
function renumbered(lists: Quotable[][]): Quotable[] {
  let first = 0;
  return lists.flatMap((list) => {
    const shift = first;
    first += 2 + Math.max(0, ...list.flatMap(({ order, passage }) => [order, passage]));
    return list.map((highlight) => ({
      ...highlight,
      passage: highlight.passage + shift,
      order: highlight.order + shift,
      under: highlight.under === undefined ? undefined : highlight.under + shift,
    }));
  });
}

/** Leaves out the prompts that a title already quotes whole. */
function withoutTitles(highlights: Quotable[], titles: string[]): Quotable[] {
  const saysMore = new Set(
    highlights
      .filter(({ part, text }) => part !== "said" || !titles.some((title) => title.includes(text)))
      .map(({ passage }) => passage),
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
