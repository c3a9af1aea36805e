import { storedFingerprints } from "../../redaction/stored_text.ts";
import type { Rewrite } from "../../support/fingerprints.ts";
import { asNumber, asObjects, asText } from "../../support/json.ts";
import { later } from "../../support/time.ts";
import { personsWords, splitPlan } from "../persons_words.ts";
import { justBefore, timeOf } from "./entry_time.ts";
import type { Found } from "./file.ts";
import { type Deed, newTurn, type Progress, type Run, type Saying, type Turn } from "./turns.ts";

/** Some clients send this prompt when the person approves a plan. */
const APPROVAL = "Implement the plan.";
/** A message this short, after one several times as long, only closes that one. */
const LONGEST_SIGN_OFF = 160;
const REMEMBERED_RESPONSES = 4;
/** The result of a command in the background counts if it comes within so many turns. */
const BACKGROUND_TURNS = 10;

/**
 * Builds turns from what a parser reports, in order. Values of a wrong type are ignored. It replaces
 * the items of a turn and never changes one, so that a comparison shows what is new.
 */
export class TurnLog {
  /** The latest turns. Those that were stored before are copies. */
  turns: Turn[] = [];
  readonly progress: Progress;
  /** Each says that at `at` the person took back all that had come after `since`. */
  readonly rewinds: { at: string; since: string }[] = [];
  /** The time of the entry that is being read, and its place as a cursor counts. */
  at: string;
  place = 0;
  /** The place at which the file begins. */
  readonly base: number;
  /** The entry is a subagent's. Only its edits, commands, usage and findings count. */
  inSubagent = false;
  /** Gives the turns of the session's earlier episodes. */
  earlierTurns = (): Turn[] => [];
  /** A model writes its whole task list with each change, also the tasks of a withheld turn. */
  isWithheldTask = (_text: string) => false;
  readonly #beganAt: string;
  #lastMessage: string | undefined;

  constructor(progress: Progress, base: number, at: string) {
    this.progress = progress;
    this.base = base;
    this.at = this.#beganAt = at;
  }

  /** The current turn. Something that happens before any request begins one. */
  get turn(): Turn {
    return this.turns.at(-1) ?? this.beginTurn();
  }

  /** Whether the entry is older than the current turn, as one is that the client has written again. */
  get isBeforeTurn(): boolean {
    return this.at < (this.turns.at(-1)?.at ?? this.#beganAt);
  }

  beginTurn(): Turn {
    const turn = newTurn(Math.max(this.place, (this.turns.at(-1)?.key ?? -1) + 1), this.at);
    this.turns.push(turn);
    this.#lastMessage = "";
    this.progress.wasWoken = undefined;
    return turn;
  }

  /** Reports a prompt. One that is not the person's only wakes the model. */
  prompted(prompt: unknown, kind: "request" | "interjection" = "request"): void {
    if (this.inSubagent) return;
    const words = personsWords(prompt)?.trim();
    if (!words) return this.woken();
    const { request, plan } = splitPlan(words);
    const last = this.turns.at(-1);
    if (last?.plan && request === APPROVAL) last.plan = { ...last.plan, approved: true };
    if (kind === "request") this.beginTurn();
    this.said(kind, request);
    if (plan) this.planned(plan, true);
  }

  said(kind: Saying["kind"], words: unknown, question?: unknown): void {
    const text = asText(words)?.trim();
    // Some clients write the same words twice.
    if (!text || this.inSubagent || this.turn.said.at(-1)?.text === text) return;
    this.turn.said.push({ kind, text, question: asText(question) });
  }

  woken(): void {
    if (!this.inSubagent) this.progress.wasWoken = true;
  }

  /** Reports a message of the model's. The last one is the answer, unless more work follows it. */
  wrote(message: unknown): void {
    const text = asText(message)?.trim();
    if (!text || this.inSubagent) return;
    // Some clients repeat the last message when the turn ends, even if a plan came after it.
    const { answer, remark, outcome } = this.turn;
    if (outcome === "answered" && (answer ?? remark)?.endsWith(text)) return;
    const earlier = this.#lastMessage ??= answer ?? remark ?? "";
    const joins = this.#onlyCloses(text, earlier);
    if (joins) this.progress.wasWoken = undefined;
    this.worked();
    Object.assign(this.turn, {
      outcome: "answered",
      answer: joins ? `${earlier}\n\n${text}` : text,
      remark: undefined,
    });
    this.#lastMessage = text;
  }

  /** Reports a message that the client marks as narration, and so as no answer. */
  narrated(message: unknown): void {
    if (this.inSubagent) return;
    this.worked();
    this.turn.remark = asText(message)?.trim() ?? this.turn.remark;
  }

  /** Reports that the model goes on working, so that what it last wrote was no answer. */
  worked(): void {
    if (this.inSubagent) return;
    const { turn } = this;
    if (turn.answer && this.progress.wasWoken) turn.interimAnswers.push(turn.answer);
    else if (turn.answer) turn.remark = this.#lastMessage ??= turn.answer;
    Object.assign(turn, { outcome: "unanswered", answer: undefined, lastAt: this.at });
    this.progress.wasWoken = undefined;
  }

  stopped(outcome: "interrupted" | "refused"): void {
    if (this.inSubagent) return;
    this.worked();
    this.turn.outcome = outcome;
  }

  /** A plan that is put to the person is an answer in itself. */
  planned(text: unknown, approved: boolean): void {
    const plan = asText(text)?.trim();
    if (!plan || this.inSubagent) return;
    if (this.turn.plan?.approved && this.turn.plan.text === plan) return;
    this.turn.plan = { text: plan, approved };
    if (!approved) Object.assign(this.turn, { outcome: "answered", lastAt: this.at });
  }

  edited(path: unknown, rewrite?: Rewrite): void {
    if (!asText(path)) return;
    const isKnown = typeof rewrite?.after === "string";
    const fingerprints = isKnown ? storedFingerprints(rewrite) : undefined;
    this.#add({ kind: "edit", at: this.at, path: path as string, fingerprints });
  }

  /** Reports a command as running. The parser passes the result to {@linkcode finishRun}. */
  launched(command: unknown): Run | undefined {
    if (typeof command !== "string") return undefined;
    return this.#add({ kind: "run", at: this.at, command, state: "running" });
  }

  /** Finds the command that has `id` among its ids, for the parser to change. */
  runWith(id: unknown): Run | undefined {
    if (typeof id !== "string") return undefined;
    for (const { deeds } of this.turns.slice(-BACKGROUND_TURNS).reverse()) {
      const index = deeds.findLastIndex((deed) => deed.kind === "run" && deed.ids?.includes(id));
      if (index >= 0) return deeds[index] = { ...deeds[index] as Run };
    }
  }

  changedTask(id: unknown, text: unknown, status: unknown): void {
    if (this.inSubagent) return;
    const name = asText(id) ?? `${asNumber(id)}`;
    const words = asText(text);
    if (words && this.isWithheldTask(words)) return;
    this.#add({ kind: "task", at: this.at, id: name, text: words, status: asText(status) });
  }

  /** Replaces all tasks with `items`, whose text is under `textKey`. */
  replacedTasks(items: unknown, textKey: string): void {
    if (this.inSubagent || !Array.isArray(items)) return;
    this.#add({ kind: "reset", at: this.at });
    asObjects(items).forEach((item, index) => this.changedTask(index, item[textKey], item.status));
  }

  openedPullRequest(url: unknown): void {
    if (asText(url)) this.turn.pullRequests = [...this.turn.pullRequests, url as string];
  }

  /** Reports what a subagent found. It goes with the turn in which the model heard of it. */
  found(report: unknown): void {
    const text = asText(report)?.trim();
    if (text) this.turn.findings = [...this.turn.findings ?? [], text];
  }

  summarised(summary: unknown): void {
    if (asText(summary) && !this.inSubagent) this.turn.summary = summary as string;
  }

  /** Lists the turns that begin with the line at `offset` of the file, or later. */
  turnsFrom(offset: number): Turn[] {
    return this.turns.filter(({ key }) => key >= this.base + offset);
  }

  /** Reports that the person has taken back the entry and all that followed, or only the latter. */
  rewoundTo({ entry, offset }: Found, { keepsIt = false } = {}): void {
    const count = this.turnsFrom(offset + Number(keepsIt)).length;
    const at = timeOf(entry);
    const keepsLatest = count === 0 && (this.turns.at(-1)?.key ?? -1) >= this.base;
    if (!keepsLatest) this.#rewind(count, at && (keepsIt ? at : justBefore(at)));
  }

  rewoundBy(count: number): void {
    const own = Math.min(count, this.turns.length);
    const first = [...count > own ? this.earlierTurns() : [], ...this.turns].slice(-count)[0];
    if (count > 0 && first) this.#rewind(own, justBefore(first.at));
  }

  /** Reports a rewind of which only the time is known: that of the last entry that is kept. */
  rewoundSince(since: string): void {
    this.rewinds.push({ at: this.at, since });
    this.turns = this.turns.filter(({ at }) => at <= since || at >= this.at);
  }

  #rewind(count: number, since = this.at): void {
    this.turns.length -= count;
    const kept = this.turns.at(-1);
    // Entries may have the same time, and a turn that is known to stay must not go by its time.
    this.rewoundSince(kept && kept.key >= this.base ? later(since, kept.at) : since);
  }

  /** Clients repeat a response's usage, so each `id` counts once. */
  used(id: unknown, model: unknown, inputs: unknown[], output: unknown): void {
    const { progress } = this;
    if (!this.inSubagent) progress.model = asText(model) ?? progress.model;
    const response = {
      id: `${asText(id) ?? asNumber(id) ?? this.place}`.slice(-40),
      input: inputs.reduce<number>((sum, part) => sum + (asNumber(part) ?? 0), 0),
      output: asNumber(output) ?? 0,
    };
    if (response.input + response.output === 0) return;
    const before = progress.responses.find((each) => each.id === response.id);
    const total = (side: "input" | "output") =>
      (progress.tokens?.[side] ?? 0) + response[side] - (before?.[side] ?? 0);
    progress.tokens = { input: total("input"), output: total("output") };
    progress.responses = [...progress.responses.filter((each) => each !== before), response]
      .slice(-REMEMBERED_RESPONSES);
  }

  /** Whether a message such as "Task complete." belongs with the longer one before it. */
  #onlyCloses(text: string, earlier: string): boolean {
    if (text.length > LONGEST_SIGN_OFF) return false;
    const followsAtOnce = this.turn.answer !== undefined && !this.progress.wasWoken;
    return earlier.length > 2 * (followsAtOnce ? text.length : LONGEST_SIGN_OFF);
  }

  /** A subagent's deed goes where it happened among the session's own. */
  #add<T extends Deed>(deed: T): T {
    if (!this.inSubagent) this.turn.deeds.push(deed);
    else {
      const isEarlier = ({ at }: { at: string }) => at <= deed.at;
      const { deeds } = this.turns.findLast(isEarlier) ?? this.turn;
      deeds.splice(
        deeds.findLastIndex(isEarlier) + 1,
        0,
        Object.assign(deed, { bySubagent: true }),
      );
    }
    return deed;
  }
}

export function finishRun(run: Run | undefined, exitCode: unknown, output: unknown): void {
  if (!run) return;
  run.state = "finished";
  run.exitCode = asNumber(exitCode);
  run.output = (run.output ?? "") + (asText(output) ?? "");
}

/** Gives a command further names by which its result may be reported. */
export function addIds(run: Run | undefined, ...ids: unknown[]): void {
  if (run) run.ids = [...run.ids ?? [], ...ids.flatMap((id) => asText(id) ?? [])].slice(-4);
}

/** Reads message content that is either a string or a list of `{text}` blocks. */
export function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  return asObjects(content).flatMap((block) => asText(block.text) ?? []).join("\n");
}
