// Says under which keys the word index lists a turn: its words, and the paths of its episode's files.

import type { Budget } from "../../budget/budget.ts";
import { conversationOf } from "../../episode/conversation.ts";
import type { HookRun } from "../../recording/hook_run.ts";
import {
  type Indexer,
  indexInSteps,
  withWordIndex,
  type WordIndex,
  type Workspace,
} from "../../store/mod.ts";
import { remembered } from "../../support/iterables.ts";
import { statementKeys } from "../rules/index_keys.ts";
import { type Field, FIELDS, filesOf, passagesOf } from "./passages.ts";
import { INDEX_VERSION, ONE_MENTION } from "./weights.ts";
import { keysOf, wordsIn } from "./words.ts";

/** The key of a turn that had not ended when it was indexed. */
export const UNDER_WAY = "@under way";

/** How far a word in a long text counts less than in a short one. It is the `b` of BM25. */
const LENGTH_EFFECT = 0.75;
/** What is left of a backlog, the next hook or question takes. */
const STEP = { name: "word index", costMs: 50, limitMs: 400 };

export const INDEXER: Indexer = {
  version: INDEX_VERSION,
  keysOf: (word) => word[0] === "/" || word[0] === "@" ? [word] : keysOf(word),

  readWords(episode, add) {
    const turns = conversationOf(episode);
    add(0, [...filesOf(episode).map(pathKey), ...statementKeys(episode, turns)], 0);
    passagesOf(episode, turns).forEach((passages, turn) => {
      const texts = new Map<Field, string[]>();
      for (const { field, text } of passages) remembered(texts, field, () => []).push(text);
      for (const [field, some] of texts) {
        const words = wordsIn(some.join("\n"));
        const { weight, shortWords } = FIELDS[field];
        const length = 1 - LENGTH_EFFECT + LENGTH_EFFECT * Math.max(1, words.length / shortWords);
        add(turn, words, Math.max(1, Math.round(ONE_MENTION * weight / length)));
      }
    });
    const { outcome } = turns.at(-1) ?? {};
    const isUnderWay = !episode.ended && (outcome === "unanswered" || outcome === "unknown");
    if (isUnderWay) add(turns.length, [UNDER_WAY], 0);
    return turns.length;
  },
};

/** A workspace whose user may be told of slow work. */
export interface Asker extends Workspace {
  progress?(text: string): void;
}

/** Brings the index up to date, and lends it to `use`, which may be called again and must only read. */
export function withIndex<T>(asker: Asker, use: (index: WordIndex) => T): T {
  return withWordIndex(asker.store, INDEXER, { onProgress: progressOf(asker) }, use);
}

/** Indexes what a command has added to the history, so that hooks find it too. */
export function indexAll(asker: Asker): void {
  withWordIndex(asker.store, INDEXER, { onProgress: progressOf(asker), savesAll: true }, () => {});
}

function progressOf({ progress }: Asker) {
  return (done: number, total: number) =>
    progress?.(`Indexing the history: ${done} of ${total} episodes`);
}

/** Indexes what has changed, as far as a hook has time. `except` is an episode that has only begun. */
export async function indexChanges(hook: HookRun, budget: Budget, except?: string): Promise<void> {
  await budget.run(STEP, (deadline) => indexInSteps(hook.store, INDEXER, deadline, except));
  const { status, detail } = budget.reports.at(-1) ?? {};
  if (status === "failed") hook.logProblem(`${STEP.name}: ${detail}`);
}

/** No word begins with a slash. With the one at its end, a folder's key begins those of its files. */
export function pathKey(path: string): string {
  return path === "" ? "/" : `/${JSON.stringify(path).slice(1, -1)}/`;
}
