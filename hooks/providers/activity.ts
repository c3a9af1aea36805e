import { asNumber, asObjects, asText, type JsonObject } from "../support/json.ts";
import { personsPrompt } from "./protocol.ts";

export interface Task {
  text: string;
  status: "pending" | "in_progress";
}

export interface FailedCommand {
  command: string;
  exitCode: number;
  output: string;
}

export interface Tokens {
  /** Cached input included. */
  input: number;
  output: number;
}

const FINISHED = ["completed", "done", "cancelled", "deleted"];
/** For these, exit code 1 only means that nothing was found. */
const LONE_SEARCH = /^(?:rg|grep|git grep) (?:[^'"|;&\n]|'[^']{0,500}'|"[^"]{0,500}"){0,500}$/;

/** What a transcript says happened. Readers report here, and values of a wrong type are ignored. */
export class Activity {
  // This episode's own.
  readonly prompts: string[] = [];
  readonly edits = new Set<string>();
  readonly #usage = new Map<unknown, Tokens>();
  /** The model edited a file, ran a command or changed a task. */
  acted = false;

  // The whole conversation's, since a resume leaves them standing.
  readonly failedCommands = new Map<string, FailedCommand>();
  readonly #tasks = new Map<unknown, { text?: string; status: unknown }>();
  answer?: string;
  summary?: string;
  model?: string;
  lastAnswerAt?: string;
  /** So the answer was a remark in mid-turn. */
  actedSinceAnswer = false;

  /** The reader knew at least one line. */
  recognised = false;
  headless = false;
  /** A turn has begun and not ended. */
  busy = false;
  /** The client has written all that it had. */
  flushed = false;

  /** Drops what belongs to the episodes before this one. */
  beginEpisode(): void {
    this.prompts.length = 0;
    this.edits.clear();
    this.#usage.clear();
    this.acted = false;
    this.flushed = false;
  }

  asked(text: unknown): void {
    const prompt = personsPrompt(text);
    if (prompt?.trim()) this.prompts.push(prompt);
  }

  answered(text: unknown, at: unknown): void {
    if (typeof text !== "string" || !text.trim()) return;
    this.answer = text;
    this.lastAnswerAt = asText(at);
    this.actedSinceAnswer = false;
  }

  edited(path: unknown): void {
    const name = asText(path);
    if (name === undefined) return;
    this.#act();
    this.edits.add(name);
  }

  /** Only a command's last run counts. */
  ran(command: unknown, exitCode: unknown, output: unknown): void {
    if (typeof command !== "string" || typeof exitCode !== "number") return;
    this.#act();
    this.failedCommands.delete(command);
    if (exitCode === 0 || (exitCode === 1 && LONE_SEARCH.test(command))) return;
    this.failedCommands.set(command, { command, exitCode, output: asText(output) ?? "" });
  }

  /** Adds a task, or updates the parts that are given. */
  task(id: unknown, text: unknown, status: unknown): void {
    this.#act();
    const known = this.#tasks.get(id);
    this.#tasks.set(id, { text: asText(text) ?? known?.text, status: status ?? known?.status });
  }

  /** Replaces all tasks with `items`, whose text is under `textKey`. */
  planned(items: unknown, textKey: string): void {
    this.#tasks.clear();
    asObjects(items).forEach((item, index) => this.task(index, item[textKey], item.status));
  }

  /** Clients repeat a response's usage, so each `id` counts once. */
  used(id: unknown, model: unknown, inputs: unknown[], output: unknown): void {
    this.model = asText(model) ?? this.model;
    const input = inputs.reduce<number>((sum, part) => sum + (asNumber(part) ?? 0), 0);
    const tokens = { input, output: asNumber(output) ?? 0 };
    if (tokens.input + tokens.output > 0) this.#usage.set(id ?? this.#usage.size, tokens);
  }

  #act(): void {
    this.acted = true;
    this.actedSinceAnswer = true;
  }

  get unfinishedTasks(): Task[] {
    return [...this.#tasks.values()].flatMap(({ text, status }): Task[] =>
      text === undefined || FINISHED.includes(status as string)
        ? []
        : [{ text, status: status === "in_progress" ? status : "pending" }]
    );
  }

  get tokens(): Tokens | undefined {
    if (this.#usage.size === 0) return undefined;
    return [...this.#usage.values()].reduce((sum, { input, output }) => ({
      input: sum.input + input,
      output: sum.output + output,
    }));
  }
}

/** How to read one provider's JSON Lines transcript. */
export interface TranscriptFormat {
  /** Found in every line that is worth parsing. */
  marker: RegExp;
  /** Makes the function that takes each such line in turn, and says whether it knew the line. */
  reader(activity: Activity): (line: JsonObject) => boolean;
  /** Further transcripts whose edits belong to the session. */
  companions?(path: string): string[];
  /** The client still writes after the end hook has begun. Its reader sets `flushed`. */
  lags?: boolean;
}

/** Message content that is either a string or a list of `{text}` blocks. */
export function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  return asObjects(content).flatMap((block) => asText(block.text) ?? []).join("\n");
}
