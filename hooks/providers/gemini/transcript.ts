import { dirname, join } from "node:path";
import { listDirectory } from "../../support/files.ts";
import { asObject, asObjects, asText, type JsonObject } from "../../support/json.ts";
import { RecentMap } from "../../support/recent_map.ts";
import { personsWords } from "../persons_words.ts";
import { jsonLinesReader, type LineParser } from "../transcript/json_lines.ts";
import { textOf, type TurnLog } from "../transcript/turn_log.ts";
import { ToolCalls } from "./tool_calls.ts";

// Compression writes its summary as a user message, this reply, and then the kept turns once more.
const SUMMARY_REPLY = "Got it. Thanks for the additional context!";
const HINT = /^User (?:steering update|hints?):\n<user_input>\n(?:- )?([^]*)\n<\/user_input>/m;
/** A message is repeated soon after it was written, or not at all. */
const REMEMBERED_CHARACTERS = 4 << 20;

export const readGemini = jsonLinesReader((log) => new GeminiParser(log));

export class GeminiParser implements LineParser {
  readonly marker = /"type": ?"(?:user|gemini|error|info)"|"\$rewindTo"|"summary"|"projectHash"/;
  readonly #log: TurnLog;
  readonly #tools: ToolCalls;
  /** For each message, how many turns came before it. A message is written again when it changes. */
  readonly #turnsBefore = new RecentMap<unknown, number>();
  readonly #texts = new RecentMap<string, true>(REMEMBERED_CHARACTERS);
  #lastPrompt = "";
  #isRepeating = false;
  #session: string | undefined;

  constructor(log: TurnLog) {
    this.#log = log;
    this.#tools = new ToolCalls(log);
  }

  /** Subagents write into a folder that is named after the session. */
  subagents(path: string): [string, string][] {
    if (!/^[\w-]+$/.test(this.#session ?? "")) return [];
    const folder = join(dirname(path), this.#session ?? "");
    return listDirectory(folder).map((name) => [name, join(folder, name)]);
  }

  read(line: JsonObject): boolean {
    const log = this.#log;
    const metadata = asObject(line.$set ?? line);
    this.#session ??= asText(line.sessionId);
    log.title = asText(metadata.summary) ?? log.title;
    if ("$rewindTo" in line) this.#readRewind(this.#turnsBefore.get(line.$rewindTo) ?? Infinity);
    // An older release writes the whole conversation as one object.
    if (Array.isArray(line.messages)) {
      return asObjects(line.messages).map((message) => this.#readMessage(message)).includes(true);
    }
    return this.#readMessage(line);
  }

  #readMessage(message: JsonObject): boolean {
    const log = this.#log;
    const { id, type } = message;
    const text = textOf(message.content);
    log.at = asText(message.timestamp) ?? log.at;
    if (type === "error" && /API Error/i.test(text)) log.stopped("refused");
    if (type === "info" && /^Request cancelled/.test(text)) log.stopped("interrupted");
    if (type !== "user" && type !== "gemini") return false;

    if (!this.#turnsBefore.has(id)) this.#turnsBefore.set(id, log.turns.length);
    if (type === "gemini" && text === SUMMARY_REPLY) this.#readSummary();
    else if (text !== "" && this.#isNew(id, text)) {
      if (type === "gemini") log.wrote(text);
      else this.#readPrompt(text, textOf(message.displayContent));
    }
    const { input, output } = asObject(message.tokens);
    log.used(id, message.model, [input], output);
    for (const call of asObjects(message.toolCalls)) this.#tools.read(call);
    return "content" in message;
  }

  /** The client itself takes back a prompt whose request failed. The person still wants it done. */
  #readRewind(kept: number): void {
    const [first, ...more] = this.#log.turns.slice(kept);
    const hasFailed = first && more.length === 0 && first.outcome !== "interrupted" &&
      first.deeds.length === 0 && !(first.answer ?? first.remark ?? first.plan);
    if (hasFailed) this.#log.stopped("refused");
    else this.#log.rewind(kept);
  }

  #isNew(id: unknown, text: string): boolean {
    const key = `${asText(id)} ${text}`;
    const isNew = !this.#texts.has(key) && !(this.#isRepeating && this.#texts.has(text));
    if (isNew) this.#isRepeating = false;
    for (const each of [key, text]) this.#texts.set(each, true, each.length);
    return isNew;
  }

  /** `typed` is the prompt before the client expanded a command or added files, if that differs. */
  #readPrompt(text: string, typed: string): void {
    this.#lastPrompt = text;
    const hint = HINT.exec(text)?.[1];
    if (hint) this.#log.prompted(hint, "interjection");
    else if (text !== "Please continue.") this.#log.prompted(typed || text);
  }

  #readSummary(): void {
    const log = this.#log;
    if (log.turns.at(-1)?.said[0]?.text === personsWords(this.#lastPrompt)?.trim()) log.turns.pop();
    log.summarised(this.#lastPrompt);
    this.#isRepeating = true;
  }
}
