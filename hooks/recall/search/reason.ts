// Picks the sentences of a turn that answer a question. They seldom have all its words: the reason
// stands next to them, or at the start of the answer.

import { givesCause, speaksOfDecision } from "../../digest/prose/cues.ts";
import { oneLine } from "../../support/text.ts";
import type { Field } from "./passages.ts";
import { excerptOf, type Sentence } from "./sentences.ts";

const LONGEST_SENTENCE = 400;

/** Gives about `length` characters of these sentences in their order, as one text for each field. */
export function bestOf(sentences: Sentence[], length: number): [Field, string][] {
  const most = Math.max(0.01, ...sentences.map(({ score }) => score));
  const worths = sentences.map((_, at) => worthOf(sentences, at, most));
  const texts = sentences.map((each) =>
    oneLine(excerptOf(each, Math.min(length, LONGEST_SENTENCE)))
  );
  const chosen = new Set<number>();
  const seen = new Set<string>();
  let room = length;
  for (const at of [...worths.keys()].sort((a, b) => worths[b]! - worths[a]!)) {
    const text = texts[at]!;
    if (worths[at]! < 0.1 || room < 40) break;
    if (text.length > room || seen.has(text)) continue;
    seen.add(text);
    chosen.add(at);
    room -= text.length + 2;
  }
  const fields = new Map<Field, string>();
  sentences.forEach(({ field, place }, at) => {
    if (!chosen.has(at)) return;
    const before = fields.get(field);
    const gap = place > 0 && !chosen.has(at - 1) ? "… " : before && place === 0 ? "| " : "";
    fields.set(field, `${before ? `${before} ` : ""}${gap}${texts[at]}`);
  });
  return [...fields];
}

function worthOf(sentences: Sentence[], at: number, most: number): number {
  const { field, text, place, score } = sentences[at]!;
  const near = (step: number) => {
    const other = sentences[at + step];
    return other?.place === place + step ? other.score / most : 0;
  };
  const own = score / most + 0.4 * near(-1) + 0.2 * near(-2) + 0.15 * near(1);
  if (["file", "command", "session", "task", "commit"].includes(field)) return score / most / 2;
  const opens = field === "answer" || field === "prompt" ? 0.6 / (1 + place / 2) : 0;
  const explains = givesCause(text) || speaksOfDecision(text);
  return (own + opens) * (explains ? 1.4 : 1) * (text.length < 25 ? 0.5 : 1);
}
