import { LONGEST_TITLE } from "../../episode/title.ts";
import type { Turn } from "../../providers/transcript/turns.ts";
import { keepStart, oneLine } from "../../support/text.ts";
import { hasEdits } from "../steps.ts";
import { isCommandLine, saysSomething } from "./prompt_kinds.ts";
import { joined, looksPasted, sentencesOf, wordCount } from "./sentences.ts";
import { stemsOf, topicsOf } from "./topics.ts";

/** A request with fewer words, such as "fix it", refers to something said before. */
const FEWEST_WORDS = 4;
/** A title that fills this much needs no further sentence of the same prompt. */
const ENOUGH_LENGTH = 110;
/** A title that covers more than this share of the topics' weight names the work. */
const ENOUGH_COVERED = 0.25;
/** With less weight than these, the topics cannot overrule a request, or a name that was given. */
const [WEIGHT_OVER_REQUEST, WEIGHT_OVER_NAME] = [8, 24];
/** A title that misses the topics is cut to this length, to make room for one that has them. */
const LONGEST_OPENING = 60;

/** Names the work, from the best evidence that there is. `turns` must be redacted. */
export function chooseTitle(turns: Turn[], clientsTitle: string | undefined): string | undefined {
  const summary = turns.findLast((turn) => turn.summary)?.summary;
  const name = clientsTitle ?? planHeading(turns);
  const title = name ?? leadingRequest(turns, FEWEST_WORDS) ??
    summary?.split("<checkpoint_title>", 2)[1]?.split("<", 1)[0] ??
    leadingRequest(turns, 1) ?? firstResult(turns) ?? turns[0]?.said[0]?.text;
  if (!title) return undefined;
  const line = keepStart(oneLine(title), LONGEST_TITLE);
  const later = laterTopic(line, turns, name ? WEIGHT_OVER_NAME : WEIGHT_OVER_REQUEST);
  return later ? keepStart(`${keepStart(line, LONGEST_OPENING)} / ${later}`, LONGEST_TITLE) : line;
}

/** A long session may drift from its title. This finds the person's sentence that says where to. */
function laterTopic(title: string, turns: Turn[], leastWeight: number): string | undefined {
  const topics = topicsOf(turns);
  const weightOf = (stems: Iterable<string>) =>
    [...stems].reduce((sum, stem) => sum + (topics.get(stem) ?? 0), 0);
  const [own, total] = [weightOf(stemsOf(title)), weightOf(topics.keys())];
  if (total < leastWeight || own > total * ENOUGH_COVERED) return undefined;

  const room = LONGEST_TITLE - Math.min(title.length, LONGEST_OPENING);
  const [best] = turns.flatMap(({ said, outcome }) => outcome === "answered" ? said : [])
    .flatMap(({ text }) => sentencesOf(text.slice(0, 1000)))
    .filter(({ text }) => wordCount(text) >= FEWEST_WORDS && !looksPasted(text))
    .map(({ text }) => ({ text, weight: weightOf(stemsOf(text.slice(0, room))) }))
    .sort((a, b) => b.weight - a.weight);
  return best && best.weight > Math.max(2 * own, total / 3) ? best.text : undefined;
}

function planHeading(turns: Turn[]): string | undefined {
  const plans = turns.flatMap(({ plan }) => plan ?? []);
  const { text = "" } = plans.findLast(({ approved }) => approved) ?? plans.at(-1) ?? {};
  const heading = /^#{1,2} +(?:(?:\w+ )?plan ?[:—–-] +)?(.+)/i.exec(text)?.[1];
  // A heading such as "Plan" or "Summary" names nothing.
  return heading && wordCount(heading.replace(/ plan$/i, "")) > 1 ? heading : undefined;
}

/** Finds the request that the work followed: the first one, unless that only opened the session. */
function leadingRequest(turns: Turn[], fewestWords: number): string | undefined {
  const firstAmong = (candidates: Turn[]) => {
    for (const turn of candidates) {
      for (const { kind, text: prompt } of turn.said) {
        const text = kind === "request" || kind === "interjection" ? gistOf(prompt) : "";
        if (text && wordCount(text) >= fewestWords) return { text, turn };
      }
    }
  };
  const first = firstAmong(turns);
  // A short opening that got a short answer, in whatever language, was not the work.
  const wasOpening = first && first.text.length < 60 && !hasEdits(first.turn) &&
    first.turn.outcome === "answered" && (first.turn.answer?.length ?? 0) < 400;
  const chosen = (wasOpening && firstAmong(turns.filter(hasEdits))) || first;
  // If a shorter request had already set the work going, the chosen one only corrects or extends it.
  const starter = turns.slice(0, chosen ? turns.indexOf(chosen.turn) : 0).find(hasEdits);
  const start = gistOf(starter?.said[0]?.text ?? "");
  return start ? `${start} / ${chosen?.text}` : chosen?.text;
}

/** Gives a prompt's first sentences, without greetings, commands and pasted output. */
function gistOf(prompt: string): string {
  if (isCommandLine(prompt)) return "";
  const sentences = sentencesOf(prompt.slice(0, 4000));
  let gist = "";
  for (const { text, introduces, position } of sentences) {
    if (gist.length >= ENOUGH_LENGTH) break;
    const isHeading = introduces && wordCount(text) < 3;
    if (isHeading || !saysSomething(text) || (sentences.length > 1 && looksPasted(text))) continue;
    gist = joined(gist, text, position === 0);
  }
  return gist;
}

/** With no request to go by, as after a bare slash command, the model's answer names the work. */
function firstResult(turns: Turn[]): string | undefined {
  const { answer = "" } = turns.find((turn) => hasEdits(turn) && turn.answer) ??
    turns.findLast((turn) => turn.answer) ?? {};
  return sentencesOf(answer).find(({ text }) => wordCount(text) >= FEWEST_WORDS)?.text;
}
