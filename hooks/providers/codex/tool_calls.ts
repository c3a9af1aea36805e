import { asObject, asObjects, asText, type JsonObject, parseObject } from "../../support/json.ts";
import type { ParserInput } from "../transcript/parser.ts";
import { addIds, finishRun, textOf, type TurnLog } from "../transcript/turn_log.ts";
import type { Run } from "../transcript/turns.ts";

const SHELL_TOOLS = ["exec_command", "shell", "shell_command", "container.exec"];
/** In a script, a tool's arguments are an object literal and not JSON. */
const SCRIPT_FIELD =
  /\b(step|status|cmd)["']?\s{0,9}:\s{0,9}(["'`])((?:\\.|(?!\2)[^\\\n]){0,2000})\2/g;
const MAX_SCRIPT_LENGTH = 20_000;

/** Follows the model's own tool calls, for what Codex reports in no event or item. */
export class ToolCalls {
  readonly #log: TurnLog;
  readonly #input: ParserInput;

  constructor(input: ParserInput) {
    this.#log = input.log;
    this.#input = input;
  }

  /** A newer rollout reports each command as an item. */
  get #readsCommands(): boolean {
    return !this.#input.notes.hasItems;
  }

  read(payload: JsonObject): void {
    const { type, call_id: id, name, input, output } = payload;
    if (type === "function_call") {
      this.#readCall(id, name, parseObject(asText(payload.arguments) ?? "") ?? {});
    } else if (type === "custom_tool_call" && name === "exec") {
      this.#readScript(id, asText(input)?.slice(-MAX_SCRIPT_LENGTH) ?? "");
    } else if (/^\{\s*"answers"/.test(textOf(output))) this.#readChoices(id, textOf(output));
    else if (output !== undefined && this.#readsCommands) this.#readOutput(id, textOf(output));
  }

  /** Reports what the model wrote, without the shell that Codex wraps it in. */
  launched(words: unknown): Run | undefined {
    if (!Array.isArray(words)) return this.#log.launched(words);
    const isWrapped = /^-(?:l?c|command)$/i.test(asText(words.at(-2)) ?? "") &&
      /(?:sh|shell)(?:\.exe)?$/i.test(asText(words[0]) ?? "");
    return this.#log.launched(isWrapped ? words.at(-1) : words.filter(asText).join(" "));
  }

  #readCall(id: unknown, name: unknown, args: JsonObject): void {
    if (name === "update_plan") return this.#log.replacedTasks(args.plan, "step");
    if (!this.#readsCommands) return;
    this.#log.worked();
    if (SHELL_TOOLS.includes(name as string)) {
      addIds(this.launched(args.cmd ?? args.command), id);
    } else if (name === "write_stdin" || name === "wait") {
      addIds(this.#log.runWith(`process ${JSON.stringify(args.session_id ?? args.cell_id)}`), id);
    }
  }

  #readScript(id: unknown, script: string): void {
    const valuesOf = (wanted: string, from: number) =>
      [...script.slice(from).matchAll(SCRIPT_FIELD)]
        .filter(([, field]) => field === wanted)
        .map(([, , , value = ""]) =>
          value.replace(/\\(.)/g, (_, each) => each === "n" ? "\n" : each)
        );

    const plan = script.lastIndexOf("update_plan(");
    const [steps, statuses] = plan < 0 ? [] : [valuesOf("step", plan), valuesOf("status", plan)];
    if (steps?.length) {
      const items = steps.map((step, index) => ({ step, status: statuses?.[index] }));
      this.#log.replacedTasks(items, "step");
    }
    // The script's output does not say which of its commands printed what, so they count as one.
    const commands = this.#readsCommands ? valuesOf("cmd", 0) : [];
    if (commands.length > 0) addIds(this.launched(commands.join("\n")), id);
  }

  #readOutput(id: unknown, report: string): void {
    const run = this.#log.runWith(id);
    if (run) run.ids = undefined;
    const structured = report.startsWith("{") ? parseObject(report) : undefined;
    if (structured) {
      return finishRun(run, asObject(structured.metadata).exit_code, structured.output);
    }
    const bodyAt = report.indexOf("Output:\n");
    // A report without that heading is of a command that was rejected or aborted.
    if (!run || bodyAt < 0) return;
    const [heading, body] = [report.slice(0, bodyAt), report.slice(bodyAt + "Output:\n".length)];
    const [, kind, process] = /running with (session|cell) ID (\w+)/.exec(heading) ?? [];
    if (process) {
      run.output = (run.output ?? "") + body;
      return addIds(run, `process ${kind === "cell" ? `"${process}"` : process}`);
    }
    const exitCode = /(?:exited with code|Exit code:) (-?\d+)/.exec(heading)?.[1];
    finishRun(run, exitCode && Number(exitCode), body);
  }

  #readChoices(id: unknown, output: string): void {
    const answers = asObject(parseObject(output)?.answers);
    const call = this.#input.file.earlierCall(
      id,
      ({ payload }) => [asObject(payload)],
      ({ call_id, name }) => call_id === id && name === "request_user_input",
    );
    const { questions } = parseObject(asText(call?.arguments) ?? "") ?? {};
    for (const { id: key, question } of asObjects(questions)) {
      const chosen = [asObject(answers[asText(key) ?? ""]).answers].flat().filter(asText);
      this.#log.said("choice", chosen.join("; ").replace(/\buser_note: /g, ""), question);
    }
  }
}
