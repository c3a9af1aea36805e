// Picks the sentences of an episode that answer a question. They seldom have its words: the reason
// stands at the start of an answer or a plan, or just after those words.

import { givesCause, speaksOfDecision } from "../../digest/prose/cues.ts";
import { oneLine } from "../../support/text.ts";
import type { Field } from "./passages.ts";
import { excerptOf, type Sentence } from "./sentences.ts";

const LONGEST_SENTENCE = 280;
/** A sentence that is worth less than this is left out, however much room there is. */
const LEAST_WORTH = 0.1;
/** A sentence with this share of the question is worth showing alone. */
const TELLING = 0.4;
/** What the first words of a text are worth, where all the words of the question are worth 1. */
const OPENINGS: Partial<Record<Field, number>> = {
  answer: 1.2,
  plan: 1.2,
  note: 1.2,
  prompt: 0.4,
  said: 0.4,
};
/** After so many characters, that has halved. */
const OPENING_LENGTH = 300;

export interface Source {
  sentences: Sentence[];
  /** How likely the answer is among them, where that of the best turn is 1. */
  likelihood: number;
}

export interface Quote {
  turn: number;
  field: Field;
  text: string;
}

/** Gives about `length` characters of the sources, in their order, as one text for each field of each. */
export function quotesOf(
  sources: Source[],
  length: number,
  mayQuote: (sentence: Sentence) => boolean = () => true,
): Quote[] {
  const all = sources.flatMap(({ sentences, likelihood }) =>
    sentences.map((sentence, at) => ({
      sentence,
      worth: likelihood * worthOf(sentence, sentences[at - 1]),
      text: "",
    }))
  );
  const seen = new Set<string>();
  let room = length;
  for (
    const each of all.filter(({ worth }) => worth >= LEAST_WORTH).sort((a, b) => b.worth - a.worth)
  ) {
    if (room < 40) break;
    const text = plain(excerptOf(each.sentence, Math.min(length, LONGEST_SENTENCE)));
    if (text.length > room || seen.has(text) || !mayQuote(each.sentence)) continue;
    seen.add(each.text = text);
    room -= text.length + 2;
  }
  // A heading or an introduction says nothing without what follows it.
  for (let at = all.length - 1; at >= 0; at--) {
    const isFollowed = all[at + 1]?.text && all[at + 1]!.sentence.offset > 0;
    if (all[at]!.text.endsWith(":") && !isFollowed && all[at]!.sentence.score < TELLING) {
      all[at]!.text = "";
    }
  }
  const quotes: Quote[] = [];
  all.forEach(({ sentence: { turn, field, offset }, text }, at) => {
    if (!text) return;
    const last = quotes.at(-1);
    const gap = offset > 0 && !all[at - 1]?.text ? "… " : "";
    if (last?.turn === turn && last.field === field) {
      last.text += ` ${offset > 0 ? gap : "| "}${text}`;
    } else quotes.push({ turn, field, text: gap + text });
  });
  return quotes;
}

function worthOf({ field, text, offset, isCode, score }: Sentence, before?: Sentence): number {
  const opening = OPENINGS[field];
  if (opening === undefined) return score;
  const inherited = before && offset > 0 ? 0.3 * before.score : 0;
  const worth = score + inherited + opening / (1 + offset / OPENING_LENGTH);
  return worth * (isCode ? 0.4 : givesCause(text) || speaksOfDecision(text) ? 1.2 : 1);
}

/** Puts a sentence on one line, without the marks of headings and bold type. */
function plain(text: string): string {
  return oneLine(
    text.replace(/^#{1,6} +(.*?):?$/, "$1:").replace(/(?<![\w/*])\*\*([^*\s][^*]*)\*\*/g, "$1"),
  );
}
