import { dirname, join } from "node:path";
import { listDirectory } from "../../support/files.ts";
import { asObject, asObjects, asText, type JsonObject } from "../../support/json.ts";
import { shortHash } from "../../support/hash.ts";
import { personsWords } from "../persons_words.ts";
import type { Parser, ParserInput } from "../transcript/parser.ts";
import { textOf } from "../transcript/turn_log.ts";
import { ToolCalls } from "./tool_calls.ts";

// Compression writes its summary as a user message, this reply, and then the kept turns once more.
const SUMMARY_REPLY = "Got it. Thanks for the additional context!";
const HINT = /^User (?:steering update|hints?):\n<user_input>\n(?:- )?([^]*)\n<\/user_input>/m;
/** A message or a tool call is written again whenever it changes, which is while it is this recent. */
const REMEMBERED = 24;

export function parserFor(input: ParserInput): Parser {
  return new GeminiParser(input);
}

class GeminiParser implements Parser {
  readonly marker = /"type": ?"(?:user|gemini|error|info)"|"\$rewindTo"|"summary"|"projectHash"/;
  readonly #input: ParserInput;
  readonly #tools: ToolCalls;
  #seen: Set<string>;
  #lastPrompt = "";

  constructor(input: ParserInput) {
    this.#input = input;
    this.#seen = new Set(asText(input.notes.seen)?.split(" "));
    this.#tools = new ToolCalls(input.log, input.file);
  }

  /** Subagents write into a folder that is named after the session. */
  subagents(): string[] {
    const { session, file } = this.#input;
    const folder = join(dirname(file.path), session);
    return /^[\w-]+$/.test(session) ? listDirectory(folder).map((name) => join(folder, name)) : [];
  }

  read(line: JsonObject): boolean {
    const { log, file, notes } = this.#input;
    const { id, type } = line;
    const text = textOf(line.content);
    if (!log.inSubagent) {
      log.progress.title = asText(asObject(line.$set ?? line).summary) ?? log.progress.title;
      if (typeof line.$rewindTo === "string") this.#readRewind(line.$rewindTo);
    }
    if (type === "error" && /API Error/i.test(text)) log.stopped("refused");
    if (type === "info" && /^Request cancelled/.test(text)) log.stopped("interrupted");
    if (type !== "user" && type !== "gemini") return false;
    const isOld = typeof id === "string" && log.isBeforeTurn;
    if (isOld && file.earlier(id, (entry) => entry.id === id)) return true;

    const calls = asObjects(line.toolCalls);
    if (text !== "" && this.#isNew(`${asText(id)} ${text.length}`)) {
      if (type === "gemini" && text === SUMMARY_REPLY) this.#readSummary();
      else if (!this.#isCopy(text)) {
        if (type === "gemini") log.wrote(text);
        else this.#readPrompt(text, textOf(line.displayContent));
      }
    }
    const { input, output } = asObject(line.tokens);
    log.used(id, line.model, [input], output);
    for (const call of calls) {
      const name = asText(call.id) ?? "";
      const isSame = (other: JsonObject) => other.id === name && other.result;
      if (
        notes.isCopying && file.earlier(name, (entry) => asObjects(entry.toolCalls).some(isSame))
      ) {
        continue;
      }
      if (this.#isNew(`call ${name}`) && call.name !== "write_todos") log.worked();
      if (call.result && this.#isNew(`result ${name}`)) this.#tools.readResult(call);
    }
    this.#seen = new Set([...this.#seen].slice(-REMEMBERED - 2 * calls.length));
    notes.seen = [...this.#seen].join(" ");
    return "content" in line;
  }

  /** The client itself takes back a prompt whose request failed. The person still wants it done. */
  #readRewind(id: string): void {
    const { log, file } = this.#input;
    const target = file.earlier(id, (entry) => entry.id === id);
    if (!target) return;
    const [first, ...more] = log.turnsFrom(target.offset);
    const hasFailed = first && more.length === 0 && first.outcome !== "interrupted" &&
      first.deeds.length === 0 && first.outcome !== "answered" && !(first.remark ?? first.plan);
    if (hasFailed) log.stopped("refused");
    else log.rewoundTo(target);
  }

  #isNew(key: string): boolean {
    const mark = shortHash(key).slice(0, 8);
    const wasSeen = this.#seen.delete(mark);
    this.#seen.add(mark);
    return !wasSeen;
  }

  #isCopy(text: string): boolean {
    const { file, notes } = this.#input;
    const isSame = (entry: JsonObject) => textOf(entry.content) === text;
    // A longer piece might span two parts of the message, or end inside a character.
    const start = /^[^\n\ud800-\udfff]{0,100}/.exec(text)?.[0] ?? "";
    notes.isCopying &&= file.earlier(start, isSame) !== undefined;
    return Boolean(notes.isCopying);
  }

  /** `typed` is the prompt before the client expanded a command or added files, if that differs. */
  #readPrompt(text: string, typed: string): void {
    const { log } = this.#input;
    this.#lastPrompt = text;
    const hint = HINT.exec(text)?.[1];
    if (hint) log.prompted(hint, "interjection");
    else if (text !== "Please continue.") log.prompted(typed || text);
  }

  #readSummary(): void {
    const { log, file, notes } = this.#input;
    const prompt = this.#lastPrompt ||
      textOf(file.earlierCall("user", (entry) => [entry], ({ type }) => type === "user")?.content);
    const last = log.turns.at(-1);
    if (!log.inSubagent && personsWords(prompt) && last?.lastAt === undefined) log.turns.pop();
    log.summarised(prompt);
    notes.isCopying = true;
  }
}
