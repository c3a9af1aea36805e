import { addedLines, fingerprintsOf, type Rewrite } from "../../support/fingerprints.ts";
import { asNumber, asObjects, asText } from "../../support/json.ts";
import { personsWords } from "../persons_words.ts";
import type { Deed, Run, Saying, Tokens, Turn } from "./turns.ts";

/** When the person approves a plan, some clients send it back to the model as a prompt. */
const PLAN_PROMPT =
  /^(?:((?:please )?implement (?:the following|this) plan):|A previous agent produced the plan below[^\n]{0,100}(Implement the plan)[^]{0,400}?verification\.)\s*\n/i;
/** Others send only this. */
const APPROVAL = "Implement the plan.";
const PLAN_POSTSCRIPT = "\nIf you need specific details from before";

/** A message this short, after one several times as long, only closes that one. */
const LONGEST_SIGN_OFF = 160;
/** Past this many, the responses' usage is added up, so that a long transcript fits in memory. */
const MAX_RESPONSES = 20_000;

/** Splits a prompt that carries an approved plan into the request and the plan. */
export function splitPlan(prompt: string): { request: string; plan?: string } {
  const [intro, ...requests] = PLAN_PROMPT.exec(prompt) ?? [];
  const request = requests.find(Boolean) ?? prompt;
  return { request, plan: intro && prompt.slice(intro.length).split(PLAN_POSTSCRIPT, 1)[0] };
}

export function newTurn(at: string | undefined, isEarlier = false): Turn {
  const lists = { said: [], interimAnswers: [], deeds: [], pullRequests: [] };
  return { at, isEarlier, outcome: "unanswered", ...lists };
}

/** Builds turns from what a reader reports, in order. Values of a wrong type are ignored. */
export class TurnLog {
  readonly turns: Turn[] = [];
  readonly rewound: Turn[] = [];
  /** The time of the entry that is being read. */
  at: string | undefined;
  /** The entry is a subagent's. Only its edits, commands and usage count. */
  inSubagent = false;
  title?: string;
  model?: string;
  headless = false;
  busy = false;
  flushed = false;
  readonly #usage = new Map<unknown, Tokens>();
  #isEarlier = true;
  #lastMessage = "";
  #wasWoken = false;

  /** Marks where the episode that is being read begins. */
  beginEpisode(): void {
    this.#isEarlier = false;
    this.#usage.clear();
    this.flushed = false;
  }

  /** The current turn. Something that happens before any request begins one. */
  get turn(): Turn {
    const last = this.turns.at(-1);
    return last?.isEarlier === this.#isEarlier ? last : this.#beginTurn();
  }

  /** Reports a prompt. One that is not the person's only wakes the model. */
  prompted(prompt: unknown, kind: "request" | "interjection" = "request"): void {
    if (this.inSubagent) return;
    const words = personsWords(prompt)?.trim();
    if (!words) return this.woken();
    const { request, plan } = splitPlan(words);
    const proposed = this.turns.at(-1)?.plan;
    if (proposed && request === APPROVAL) proposed.approved = true;
    if (kind === "request") this.#beginTurn();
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
    this.#wasWoken = true;
  }

  /** Reports a message of the model's. The last one is the answer, unless more work follows it. */
  wrote(message: unknown): void {
    const text = asText(message)?.trim();
    if (!text || this.inSubagent) return;
    // Some clients repeat the last message when the turn ends, even if a plan came after it.
    const { answer, remark, outcome } = this.turn;
    if (outcome === "answered" && (answer ?? remark)?.endsWith(text)) return;
    const earlier = this.#lastMessage;
    const joins = this.#onlyCloses(text, earlier);
    if (joins) this.#wasWoken = false;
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
    if (turn.answer && this.#wasWoken) turn.interimAnswers.push(turn.answer);
    else if (turn.answer) turn.remark = this.#lastMessage;
    Object.assign(turn, { outcome: "unanswered", answer: undefined, lastAt: this.at });
    this.#wasWoken = false;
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
    const isKnown = typeof rewrite?.after === "string" && !this.#isEarlier;
    const fingerprints = isKnown ? fingerprintsOf(addedLines(rewrite)) : undefined;
    this.#add({ kind: "edit", path: path as string, fingerprints });
  }

  /** Reports a command as running. The reader passes the result to {@linkcode finishRun}. */
  launched(command: unknown): Run | undefined {
    if (typeof command !== "string") return undefined;
    return this.#add({ kind: "run", command, state: "running", output: "" });
  }

  changedTask(id: unknown, text: unknown, status: unknown): void {
    if (!this.inSubagent) {
      this.#add({ kind: "task", id, text: asText(text), status: asText(status) });
    }
  }

  /** Replaces all tasks with `items`, whose text is under `textKey`. */
  replacedTasks(items: unknown, textKey: string): void {
    if (this.inSubagent || !Array.isArray(items)) return;
    this.#add({ kind: "reset" });
    asObjects(items).forEach((item, index) => this.changedTask(index, item[textKey], item.status));
  }

  openedPullRequest(url: unknown): void {
    if (asText(url)) this.turn.pullRequests.push(url as string);
  }

  summarised(summary: unknown): void {
    if (asText(summary) && !this.inSubagent) this.turn.summary = summary as string;
  }

  /** Drops all turns after the first `count`, as the person has rewound the conversation. */
  rewind(count: number): void {
    this.rewound.push(...this.turns.splice(Math.max(0, count)));
  }

  /** Reports a rewind whose turns the client has erased. They came after the last that is left. */
  erased(sessionBeganAt: string | undefined): void {
    const { at = sessionBeganAt, lastAt = at } = this.turns.at(-1) ?? {};
    this.rewound.push({ ...newTurn(lastAt), lastAt: this.at });
  }

  /** Clients repeat a response's usage, so each `id` counts once. */
  used(id: unknown, model: unknown, inputs: unknown[], output: unknown): void {
    if (!this.inSubagent) this.model = asText(model) ?? this.model;
    const input = inputs.reduce<number>((sum, part) => sum + (asNumber(part) ?? 0), 0);
    const tokens = { input, output: asNumber(output) ?? 0 };
    if (tokens.input + tokens.output === 0) return;
    if (this.#usage.size >= MAX_RESPONSES && !this.#usage.has(id)) {
      const total = this.tokens as Tokens;
      this.#usage.clear();
      this.#usage.set(Symbol(), total);
    }
    this.#usage.set(id ?? Symbol(), tokens);
  }

  get tokens(): Tokens | undefined {
    if (this.#usage.size === 0) return undefined;
    return [...this.#usage.values()].reduce((sum, { input, output }) => ({
      input: sum.input + input,
      output: sum.output + output,
    }));
  }

  /** Takes over a subagent's usage, and puts its deeds where they happened among this episode's. */
  include(subagent: TurnLog, id: string): void {
    const { input, output } = subagent.tokens ?? {};
    this.used(id, undefined, [input], output);
    const touched = new Set<Turn>();
    for (const deed of subagent.turns.flatMap(({ deeds }) => deeds)) {
      const began = ({ at = "", isEarlier }: Turn) => !isEarlier && at <= (deed.at ?? "");
      const turn = this.turns.findLast(began) ?? this.turn;
      turn.deeds.push(deed);
      touched.add(turn);
    }
    const timeOf = ({ at = "" }: Deed) => Date.parse(at) || 0;
    for (const { deeds } of touched) deeds.sort((a, b) => timeOf(a) - timeOf(b));
  }

  /** Whether a message such as "Task complete." belongs with the longer one before it. */
  #onlyCloses(text: string, earlier: string): boolean {
    if (text.length > LONGEST_SIGN_OFF) return false;
    const followsAtOnce = this.turn.answer !== undefined && !this.#wasWoken;
    return earlier.length > 2 * (followsAtOnce ? text.length : LONGEST_SIGN_OFF);
  }

  #beginTurn(): Turn {
    const turn = newTurn(this.at, this.#isEarlier);
    this.turns.push(turn);
    this.#lastMessage = "";
    this.#wasWoken = false;
    return turn;
  }

  #add<T extends Deed>(deed: T): T {
    this.turn.deeds.push(Object.assign(deed, { at: this.at, bySubagent: this.inSubagent }));
    return deed;
  }
}

export function finishRun(run: Run | undefined, exitCode: unknown, output: unknown): void {
  if (!run) return;
  run.state = "finished";
  run.exitCode = asNumber(exitCode);
  run.output += asText(output) ?? "";
}

/** Reads message content that is either a string or a list of `{text}` blocks. */
export function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  return asObjects(content).flatMap((block) => asText(block.text) ?? []).join("\n");
}
