// Picks the sentences of an episode that a briefing may quote. This happens when the episode ends,
// so that a start only has to fit them into its space.

import { bestHighlights } from "../../episode/highlights.ts";
import type { Highlight } from "../../episode/records.ts";
import type { Turn } from "../../providers/transcript/turns.ts";
import { rankEarlierAnswer, rankLastAnswer, rankPlan, rankSummary } from "./answer_ranks.ts";
import { type Ranked, rankSaying } from "./person_ranks.ts";
import { type Sentence, sentencesOf, wordCount } from "./sentences.ts";
import { didWork, hasEdits } from "../steps.ts";

/** A little more than a briefing holds. */
const KEPT_CHARACTERS = 4200;
/** Older answers rank too low to be chosen, so they are not even split. */
const MAX_EARLIER_ANSWERS = 12;

type Passage = [part: Highlight["part"], sentences: Ranked[]];

/** `turns` must be redacted. `last` is the one with which the work stopped. */
export function highlightsOf(turns: Turn[], last: Turn | undefined): Highlight[] {
  const passages = [...personsPassages(turns, last), ...modelsPassages(turns, last)];
  let first = 0;
  const highlights = passages.flatMap(([part, sentences], passage) =>
    asHighlights(sentences, { part, passage }, (first += sentences.length) - sentences.length)
  );
  return bestHighlights(highlights, KEPT_CHARACTERS);
}

/** Ties each sentence to the one without which it would make no sense. `first` is the first order. */
function asHighlights(
  sentences: Ranked[],
  source: Pick<Highlight, "part" | "passage">,
  first: number,
): Highlight[] {
  const placeOf = ({ line, position }: Sentence) => `${line} ${position}`;
  const indexes = new Map(sentences.map((sentence, index) => [placeOf(sentence), index]));
  const parents = sentences.map(({ parent }) => parent && indexes.get(placeOf(parent)));
  const haveChildren = new Set(parents);
  return sentences.map(({ text, line, marker, rank, introduces }, index) => {
    const parent = parents[index];
    // An introduction is only quoted along with what it introduces, which takes over its rank.
    const isIntroduction = introduces &&
      (haveChildren.has(index) || (source.part !== "said" && wordCount(text) < 3));
    const before = sentences[index - 1];
    const inherited = parent === index - 1 && before?.introduces && rank > 0 ? before.rank : 0;
    return {
      ...source,
      line,
      order: first + index,
      marker: marker || undefined,
      text,
      rank: isIntroduction ? 0 : Math.round(Math.max(rank, inherited)),
      under: parent === undefined ? undefined : first + parent,
    };
  });
}

function personsPassages(turns: Turn[], last: Turn | undefined): Passage[] {
  const sayings = turns.flatMap((turn, index) => {
    const place = { isFirst: index === 0, isLast: turn === last, ledToWork: didWork(turn) };
    return turn.said.map((saying) => ({ saying, place }));
  });
  // A person who interrupts the model often sends the same prompt again, with more at its end.
  return sayings
    .filter(({ saying }, index) =>
      saying.kind === "choice" || !sayings[index + 1]?.saying.text.startsWith(saying.text)
    )
    .map(({ saying, place }) => ["said", rankSaying(saying, place)]);
}

function modelsPassages(turns: Turn[], last: Turn | undefined): Passage[] {
  if (last === undefined) return [];
  const upToLast = turns.includes(last) ? turns.slice(0, turns.indexOf(last) + 1) : [last];
  const isFinished = last.outcome === "answered";
  const whole = (text = "", rank: number) => sentencesOf(text).map((each) => ({ ...each, rank }));
  const summary = isFinished ? [] : rankSummary(last.summary ?? "");
  return [
    ...earlierPassages(upToLast, last),
    planPassage(upToLast),
    ["answer", isFinished ? rankLastAnswer(last.answer ?? "") : whole(last.remark, 70).slice(0, 3)],
    ["summary", last.recap ? whole(last.recap, 85) : summary],
  ];
}

function earlierPassages(turns: Turn[], last: Turn): Passage[] {
  const answers = turns.flatMap((turn) =>
    [...turn.interimAnswers, ...(turn !== last && turn.answer ? [turn.answer] : [])]
      .map((answer) => ({ answer, turn }))
  ).slice(-MAX_EARLIER_ANSWERS);
  // If the last turn has no answer, the one before tells where the work stands.
  const headStart = last.outcome === "answered" ? 0 : 3;
  return answers.map(({ answer, turn }, index) => {
    const age = answers.length - index - (turn === last ? 1 : headStart);
    return ["earlier", rankEarlierAnswer(answer, age, didWork(turn))];
  });
}

/** A plan is current until a turn has carried it out. */
function planPassage(turns: Turn[]): Passage {
  const index = turns.findLastIndex(({ plan }) => plan);
  const isCarriedOut = turns.slice(index).some((turn, since) =>
    hasEdits(turn) && (since > 0 || turn.outcome === "answered")
  );
  return ["plan", rankPlan(turns[index]?.plan?.text ?? "", !isCarriedOut)];
}
