// A turn log for a whole transcript. It hands on every prompt, and keeps in memory only what an
// episode stores: the first turn, the latest ones, and a digest of the deeds of those between.

import { newTurn, TurnLog } from "../../providers/transcript/turn_log.ts";
import type { Saying, Turn } from "../../providers/transcript/turns.ts";
import { MAX_TURNS } from "../../recording/continuation/stored_turns.ts";
import { storedExcerpt } from "../../redaction/stored_text.ts";
import { DeedThinner, detached } from "./old_deeds.ts";

/** Some more than are stored, since a rewind may yet take back the latest. */
const KEPT_TURNS = MAX_TURNS + 50;
const LONGEST_TEXT = 16_000;
const MAX_TEXTS_OF_A_KIND = 50;

export interface PastPrompt {
  at: string | undefined;
  text: string;
}

export class WholeLog extends TurnLog {
  #prompts: (PastPrompt & { turn: Turn })[] = [];
  /** The digests of earlier and of own turns. One stands in each place, as parsers count turns. */
  readonly #digests = new Map<boolean, Turn>();
  #digestedCount = 0;
  #first: Turn | undefined;
  readonly #thinner = new DeedThinner();
  readonly #shortened = new WeakSet<Turn>();

  override said(kind: Saying["kind"], words: unknown, question?: unknown): void {
    const before = this.turns.at(-1)?.said.at(-1);
    super.said(kind, words, question);
    const turn = this.turns.at(-1);
    const saying = turn?.said.at(-1);
    if (!turn || !saying || saying === before || turn.isEarlier) return;
    if (kind === "request" || kind === "interjection") {
      this.#prompts.push({ at: this.at, text: saying.text, turn });
    }
  }

  override rewind(count: number): void {
    super.rewind(count);
    this.#digestedCount = Math.min(this.#digestedCount, this.turns.length);
    if (this.#first && this.rewound.includes(this.#first)) this.#first = undefined;
  }

  /** Keeps what follows a withheld stretch apart from the turn before it. */
  endTurn(): void {
    const last = this.turns.at(-1);
    if (last) this.turns.push(newTurn(this.at, last.isEarlier));
  }

  /** Gives each prompt once. A parser may still find the latest turn to be none, so that one waits. */
  takePrompts({ isLast = false } = {}): PastPrompt[] {
    const waiting = isLast ? undefined : this.turns.at(-1);
    const real = new Set([
      ...this.turns.slice(Math.max(0, this.#digestedCount - 1)),
      ...this.rewound,
    ]);
    const taken = this.#prompts.filter(({ turn }) => turn !== waiting && real.has(turn));
    this.#prompts = this.#prompts.filter(({ turn }) => turn === waiting);
    return taken;
  }

  /** The turns, each once, without those in which nothing happened. */
  get keptTurns(): Turn[] {
    return [...new Set(this.turns)].filter(({ said, deeds, answer, remark, plan, summary }) =>
      said.length + deeds.length > 0 || (answer ?? remark ?? plan ?? summary)
    );
  }

  /** Frees what no episode stores. The prompts must have been taken. */
  condense(): void {
    const { turns } = this;
    this.rewound.length = 0;
    for (; this.#digestedCount < turns.length - KEPT_TURNS; this.#digestedCount++) {
      const turn = turns[this.#digestedCount] as Turn;
      if (!turn.isEarlier && turn.said.length > 0) this.#first ??= turn;
      if (turn !== this.#first) turns[this.#digestedCount] = this.#digest(turn);
    }
    for (const digest of this.#digests.values()) digest.deeds = this.#thinner.thinned(digest.deeds);
    const kept = [...this.#first ? [this.#first] : [], ...turns.slice(this.#digestedCount)];
    this.#thinner.thin(kept);
    for (const turn of kept.slice(0, -1)) {
      if (!this.#shortened.has(turn)) shorten(turn);
      this.#shortened.add(turn);
    }
  }

  #digest(turn: Turn): Turn {
    const digest = this.#digests.get(turn.isEarlier) ?? newTurn(turn.at, turn.isEarlier);
    this.#digests.set(turn.isEarlier, digest);
    for (const deed of turn.deeds) {
      digest.deeds.push(deed.kind === "edit" ? { ...deed, fingerprints: undefined } : deed);
    }
    digest.summary = turn.summary ?? digest.summary;
    // A parser may remember the turn for a while, and must not hold its texts with it.
    turn.answer =
      turn.remark =
      turn.plan =
      turn.summary =
      turn.recap =
        undefined;
    turn.said.length = turn.deeds.length = turn.interimAnswers.length = 0;
    return digest;
  }
}

function shorten(turn: Turn): void {
  const short = (text: string) =>
    detached(text.length > LONGEST_TEXT ? storedExcerpt(text, LONGEST_TEXT) : text);
  turn.said.splice(1, turn.said.length - MAX_TEXTS_OF_A_KIND);
  for (const each of [...turn.said, ...turn.plan ? [turn.plan] : []]) each.text = short(each.text);
  turn.interimAnswers = turn.interimAnswers.slice(-MAX_TEXTS_OF_A_KIND).map(short);
  for (const field of ["answer", "remark", "summary"] as const) turn[field] &&= short(turn[field]);
}
