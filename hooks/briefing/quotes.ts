// Turns an episode's highlights into the lines that a briefing quotes.

import type { Episode } from "../episode/episode.ts";
import type { Continuation, Highlight } from "../episode/records.ts";
import { personsWords } from "../providers/persons_words.ts";
import { newTurn } from "../providers/transcript/turn_log.ts";
import type { Turn } from "../providers/transcript/turns.ts";
import { highlightsOf } from "../recording/continuation/prose/highlights.ts";
import { joined } from "../recording/continuation/prose/sentences.ts";
import { oneLine } from "../support/text.ts";

/** What the person said in an earlier episode gives way to what was said since. */
const EARLIER_PENALTY = 8;

/** Gives the subject's highlights, after what the person said in `earlier` episodes, oldest first. */
export function highlightsFor(subject: Continuation, earlier: Episode[]): Highlight[] {
  const lists = earlier.map(({ continuation }) =>
    (continuation ? storedHighlights(continuation) : [])
      .filter(({ part }) => part === "said")
      .map((highlight) => ({ ...highlight, rank: highlight.rank - EARLIER_PENALTY }))
  );
  // Each episode numbers its own highlights from zero.
  let first = 0;
  return [...lists, storedHighlights(subject)].flatMap((list) => {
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
export function withoutGoals(highlights: Highlight[], titles: string[]): Highlight[] {
  const saysMore = new Set(
    highlights
      .filter(({ part, text }) => part !== "said" || !titles.some((title) => title.includes(text)))
      .map(({ passage }) => passage),
  );
  return highlights.filter(({ passage }) => saysMore.has(passage));
}

/** Release 0.1.0 stored no highlights, so they are chosen from the few texts that it kept. */
function storedHighlights({ highlights, goal, latestPrompts, lastAnswer }: Continuation) {
  if (highlights) return highlights;
  const turns = [goal, ...latestPrompts].flatMap((prompt) => personsWords(prompt) ?? [])
    .map((text): Turn => ({ ...newTurn(undefined), said: [{ kind: "request", text }] }));
  const last: Turn = { ...newTurn(undefined), outcome: "answered", answer: lastAnswer ?? "" };
  return highlightsOf([...turns, last], last);
}

/** Quotes one text, with its lists and headings on lines of their own. */
export function asBlock(highlights: Highlight[]): string[] {
  return linesOf(highlights, (a, b) => a.line === b.line)
    .map(({ marker, text }) => `> ${marker}${text}`);
}

/** Quotes several texts as one list item each. Only the lists inside them get further lines. */
export function asList(highlights: Highlight[]): string[] {
  const runsOn = (a: Highlight, b: Highlight) =>
    a.passage === b.passage && (a.line === b.line || (!a.marker && !b.marker));
  return linesOf(highlights, runsOn).map(({ marker, text, beginsPassage }) =>
    beginsPassage ? `- ${text}` : `  ${marker}${text}`
  );
}

function linesOf(highlights: Highlight[], runsOn: (a: Highlight, b: Highlight) => boolean) {
  const lines: { marker: string; text: string; beginsPassage: boolean }[] = [];
  highlights.forEach((highlight, index) => {
    const [previous, line] = [highlights[index - 1], lines.at(-1)];
    const text = oneLine(highlight.text);
    if (previous && line && runsOn(previous, highlight)) {
      line.text = highlight.order > previous.order + 1
        ? `${line.text} […] ${text}`
        : joined(line.text, text, previous.line !== highlight.line);
    } else {
      const marker = /^ {0,2}(?:-|\d{1,3}\.) $/.exec(highlight.marker ?? "")?.[0] ?? "";
      lines.push({ marker, text, beginsPassage: previous?.passage !== highlight.passage });
    }
  });
  // A passage that stops at a colon went on with something that was left out, such as a log.
  return lines.map((line, index) => {
    const dangles = /[:：]$/.test(line.text) && (lines[index + 1]?.beginsPassage ?? true);
    return dangles ? { ...line, text: `${line.text} […]` } : line;
  });
}
