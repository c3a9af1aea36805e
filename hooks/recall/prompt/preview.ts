// What a prompt would recall and why, for someone who asks. It writes nothing to any journal.

import { Budget } from "../../budget/budget.ts";
import { Deadline } from "../../budget/deadline.ts";
import { shortId } from "../../episode/ids.ts";
import { titleOf } from "../../episode/title.ts";
import { settingsOf } from "../../store/mod.ts";
import { keepStart } from "../../support/text.ts";
import { type Asker, withIndex } from "../search/indexer.ts";
import { whyNoLookUp } from "./limits.ts";
import { matchesIn } from "./match.ts";
import { memoriesOf } from "./memories.ts";
import { termsOfPrompt } from "./terms.ts";
import { NOTHING_TOLD } from "./told.ts";
import { CLEAR, countOf, judged, POSSIBLE } from "./verdict.ts";
import { worded } from "./wording.ts";

const PREVIEW_BUDGET_MS = 30_000;

/** A prompt's recall as `brief --for --json` prints it. */
export interface RecallView {
  /** What the model would be told, if anything. */
  text: string | null;
  /** The one line that the person would be shown. */
  notice: string | null;
  /** The best matches, also those that are not told. */
  matches: { id: string; told: "quoted" | "named" | null; strength: number; words: string[] }[];
}

/** Takes `prompt` for the first of a session that has had no briefing. */
export async function recallAsked(
  asker: Asker,
  program: string,
  prompt: string,
): Promise<{ view: RecallView; why: string[] }> {
  const terms = termsOfPrompt(prompt);
  const obstacle = whyNoLookUp(prompt, settingsOf(asker)) ??
    (countOf(terms) < POSSIBLE.words
      ? "the prompt has too few words that could name a subject"
      : "");
  if (obstacle) {
    return { view: { text: null, notice: null, matches: [] }, why: [`No recall: ${obstacle}.`] };
  }
  const found = withIndex(
    asker,
    (index) =>
      matchesIn(
        index,
        terms,
        (id) => !asker.store.read(id, { conversation: "none" }),
        new Deadline(Infinity),
      ),
  );
  const budget = Budget.fromNow(PREVIEW_BUDGET_MS);
  const memories = await memoriesOf(asker, budget, judged(found.matches, 0), NOTHING_TOLD);
  const { text = null, notice = null, episodes = [] } = worded(memories, program, asker.clock) ??
    {};
  const matches = found.matches.map(({ entry: { id }, strength, terms }) => {
    const told = episodes.find((each) => each.id === id);
    const words = terms.map(({ key }) => key);
    return { id, told: told ? told.turns ? "quoted" : "named" : null, strength, words } as const;
  });
  const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
  const why = [
    ...text ? [] : [
      `No recall: ${
        matches.length > 0 ? "no match is strong enough" : "no episode has its words"
      }.`,
    ],
    `Looked up: ${found.terms.map(({ key }) => key).join(", ")}`,
    ...matches.flatMap(({ id, told, strength, words }) => {
      const episode = asker.store.read(id, { conversation: "prompts" });
      return [
        `  ${shortId(id)}  ${percent(strength).padStart(5)}  ${(told ?? "left out").padEnd(8)}  ${
          keepStart(episode && titleOf(episode) || "", 60)
        }`,
        `            has ${words.join(", ")}`,
      ];
    }),
    ...matches.length === 0 ? [] : [
      `A match is named from ${percent(POSSIBLE.strength)} with ${POSSIBLE.words} words, and ` +
      `quoted from ${
        percent(CLEAR.strength)
      } with ${CLEAR.words}, unless another is much stronger.`,
    ],
  ];
  return { view: { text, notice, matches }, why };
}
