// Finds the words of an episode that a prompt should hear: the person's, and the model's answers and
// plans, as far as they still stand.

import { cue, givesCause, isFiller, tellsStatus } from "../../digest/prose/cues.ts";
import { looksPasted, sentencesOf, wordCount } from "../../digest/prose/sentences.ts";
import { pushesBack } from "../../digest/prose/standing.ts";
import { withoutBriefings } from "../../providers/persons_words.ts";
import type { Turn } from "../../providers/transcript/turns.ts";
import { remembered } from "../../support/iterables.ts";
import { keepStart } from "../../support/text.ts";
import type { Field } from "../search/passages.ts";
import type { Source } from "../search/reason.ts";
import { type Sentence, sentenceJudge } from "../search/sentences.ts";
import type { Match } from "./match.ts";

/** Further turns are read if they have this share of the best one's score. */
const MOST_TURNS = 3;
const FURTHER_TURN = 0.7;
/** A later turn may take back with few of the words what an earlier one said at length. */
const MOST_LATER_TURNS = 12;
/** An objection comes at the start of a reply. */
const REPLY_LENGTH = 200;
/** The index also has commands, errors and reports. This share of its words must have been said. */
const LEAST_SAID = 0.6;
/** A sentence must have this share of the prompt to overrule another episode. */
const TELLING = 0.15;
/** A shorter sentence without any of the words is one such as "Done." */
const FEWEST_WORDS = 6;

/** Whoever speaks takes back something that was said or done. */
const retracts = cue(
  "(?:i|we|that) w(?:as|ere) wrong|my (?:mistake|bad)|correction|turn(?:s|ed) out|revert(?:ed|ing)?|" +
    "und(?:o|id|one)|roll(?:ed)? back|(?:scrap|scratch|forget) (?:that|the|about|what)|second thought|" +
    "changed? (?:my mind|of plan)|after all|^actually|(?:is|are|was|were) actually|no longer|" +
    "any ?more|doch nicht|rückgängig|nicht mehr|ya no|me equivoqué|não \\w+ mais|finalement",
  "откат|передума|больше не|ошибся|撤销|回滚|不再|搞错|改用|取り消|やっぱり|되돌",
);
/** From the model these describe any change, and from the person a new decision. */
const replaces = cue(
  "instead|switch(?:ing)? to|drop|abandon|stop using|(?:don't|do not|never) use|stattdessen|" +
    "en vez|en lugar|em vez|plutôt|à la place",
  "вместо|改成|换成|代わりに|대신",
);

/** The turns of one episode, read against the words of a prompt. */
export class Reading {
  readonly turns: Turn[];
  readonly #match: Match;
  readonly #judge: ReturnType<typeof sentenceJudge>;
  readonly #sentences = new Map<number, Sentence[]>();

  constructor(turns: Turn[], match: Match) {
    this.turns = turns;
    this.#match = match;
    this.#judge = sentenceJudge(match.terms);
  }

  /** Gives the turns to quote, in their order. One that was overruled gives way to what overruled it. */
  sources(): (Source & { turn: number })[] {
    const { turns, terms } = this.#match;
    const most = turns[0]?.score ?? 0;
    const best = turns.slice(0, MOST_TURNS).filter(({ score }) => score >= FURTHER_TURN * most);
    const sentences = best.flatMap(({ turn }) => this.#sentencesIn(turn));
    const shareOf = (some: typeof terms) => some.reduce((sum, { share }) => sum + share, 0);
    const said = terms.filter((term) => sentences.some(({ held }) => held.has(term)));
    if (shareOf(said) < LEAST_SAID * shareOf(terms)) return [];

    const likelihoods = new Map<number, number>();
    for (const { turn, score } of best) {
      remembered(likelihoods, this.#lastWordOn(turn), () => (score / most) ** 2);
    }
    // The index may still have a turn that has been rewound.
    return [...likelihoods].filter(([turn]) => turn <= this.turns.length).sort(([a], [b]) => a - b)
      .map(([turn, likelihood]) => ({ turn, sentences: this.#sentencesIn(turn), likelihood }));
  }

  /** Whether the episode takes back something about these words, which another may have said. */
  takesBack(): boolean {
    return this.#match.turns.slice(0, MOST_TURNS).some(({ turn }) => this.#reverses(turn, TELLING));
  }

  /** Whether the person, in `turn`, takes back a request from before it that had these words. */
  overrules(words: string, turn: number): boolean {
    const says = ({ said }: Turn, test: (text: string) => boolean) =>
      said.some(({ text }) => test(text));
    const start = words.slice(0, 30).toLowerCase();
    return says(this.turns[turn - 1]!, (text) => retracts(text) || replaces(text)) &&
      this.turns.slice(0, turn - 1).some((each) =>
        says(each, (text) => text.toLowerCase().includes(start))
      );
  }

  /** Whether a sentence says something that outlasts its turn. */
  readonly isWorthQuoting = ({ turn, field, text, held }: Sentence): boolean => {
    const isBare = held.size === 0;
    if (isBare && (wordCount(text) < FEWEST_WORDS || looksPasted(text))) return false;
    if (field !== "answer") return true;
    if (/[?？]$/.test(text) || isFiller(text)) return false;
    return !tellsStatus(text) || givesCause(text) || (!isBare && turn === this.turns.length);
  };

  #lastWordOn(turn: number): number {
    const later = this.#match.turns.map((each) => each.turn).filter((other) => other > turn);
    let last = later.slice(0, MOST_LATER_TURNS).sort((a, b) => b - a)
      .find((other) => this.#reverses(other)) ?? turn;
    while (this.#objectsTo(last)) last++;
    return last;
  }

  /** Whether the next turn begins with the person's objection, or with the model's own correction. */
  #objectsTo(turn: number): boolean {
    const { said = [], answer = "" } = this.turns[turn] ?? {};
    return pushesBack(keepStart(said[0]?.text.trim() ?? "", REPLY_LENGTH)) ||
      retracts(keepStart(answer, REPLY_LENGTH));
  }

  #reverses(turn: number, leastScore = 0): boolean {
    const isReversal = (field: Field, text: string) =>
      retracts(text) || (field === "prompt" && replaces(text));
    return textsOf(this.turns[turn - 1]).some(([field, text]) => isReversal(field, text)) &&
      this.#sentencesIn(turn).some(({ field, text, score }) =>
        score > leastScore && isReversal(field, text)
      );
  }

  #sentencesIn(turn: number): Sentence[] {
    return remembered(
      this.#sentences,
      turn,
      () =>
        textsOf(this.turns[turn - 1]).flatMap(([field, passage]) => {
          let length = 0;
          return sentencesOf(withoutBriefings(passage)).map(({ text, marker, position }) => ({
            turn,
            field,
            text: position === 0 && marker ? `• ${text}` : text,
            offset: (length += text.length) - text.length,
            isCode: false,
            ...this.#judge(text, field),
          }));
        }),
    );
  }
}

/** The person's feedback stands for a plan that they turned down, and their last correction for the rest. */
function textsOf(turn: Turn | undefined): [Field, string][] {
  const { said = [], plan, answer } = turn ?? {};
  const last = said.findLastIndex(({ text }) => retracts(text) || replaces(text));
  const texts = said.slice(Math.max(last, 0)).map(({ text, question }): [Field, string] => [
    "prompt",
    question ? `${question} ${text}` : text,
  ]);
  const isTurnedDown = !plan?.approved && said.some(({ kind }) => kind === "feedback");
  if (plan && !isTurnedDown) texts.push(["plan", plan.text]);
  if (answer && answer !== plan?.text) texts.push(["answer", answer]);
  return texts;
}
