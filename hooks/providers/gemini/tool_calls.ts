import { basename } from "node:path";
import { asObject, asObjects, asText, type JsonObject, parseObject } from "../../support/json.ts";
import { finishRun, type TurnLog } from "../transcript/turn_log.ts";

/** The lines that end a command's report. Its own output may hold lines that look the same. */
const REPORT_FIELD =
  /^(?:(Exit Code|Signal|Error|Background PIDs|Process Group PGID): (.*)|<\/untrusted_context>)$/;

/** Reads Gemini CLI's tool calls, each of which is written again as its status changes. */
export class ToolCalls {
  readonly #log: TurnLog;
  readonly #begun = new Set<unknown>();
  readonly #finished = new Set<unknown>();
  /** The model writes its plan into a file, and then asks for approval by the file's name. */
  readonly #documents = new Map<string, string>();

  constructor(log: TurnLog) {
    this.#log = log;
  }

  read({ id, name, status, args: input, result, resultDisplay }: JsonObject): void {
    const log = this.#log;
    if (!this.#begun.has(id) && name !== "write_todos") log.worked();
    this.#begun.add(id);
    if (!result || this.#finished.has(id)) return;
    this.#finished.add(id);

    const args = asObject(input);
    const { response } = asObject(asObjects(result)[0]?.functionResponse);
    const output = asText(asObject(response).output) ?? "";
    if (name === "run_shell_command") return this.#readCommand(args.command, output);
    if (status !== "success") return;
    switch (name) {
      case "write_file":
      case "replace":
        this.#followDocument(args);
        return log.edited(args.file_path, {
          after: args.content ?? args.new_string,
          before: args.old_string ?? asObject(resultDisplay).originalContent,
        });
      case "write_todos":
        return log.replacedTasks(args.todos, "description");
      case "ask_user": {
        const answers = asObject(parseObject(output)?.answers);
        return asObjects(args.questions).forEach(({ question }, index) =>
          log.said("choice", answers[index], question)
        );
      }
      case "exit_plan_mode": {
        const plan = this.#documents.get(
          basename(asText(args.plan_filename ?? args.plan_path) ?? ""),
        );
        log.planned(plan, output.includes("The approved implementation plan"));
        const [, feedback] = output.split("Plan rejected. User feedback: ", 2);
        return log.said("feedback", feedback?.split("\n\nThe plan is stored at", 1)[0]);
      }
    }
  }

  #followDocument({ file_path, content, old_string, new_string }: JsonObject): void {
    const name = basename(asText(file_path) ?? "");
    if (!name.endsWith(".md")) return;
    const text = asText(content) ??
      this.#documents.get(name)?.replace(asText(old_string) ?? "", () => asText(new_string) ?? "");
    if (text) this.#documents.set(name, text);
  }

  /** A command that failed still has the status `success`: only its report has the exit code. */
  #readCommand(command: unknown, report: string): void {
    if (report === "") return;
    const run = this.#log.launched(command);
    const lines = report.replace(/^<untrusted_context>\n/, "").split("\n");
    if (/^Command (?:was|moved to|is running in) /.test(lines[0] ?? "")) return;

    const fields: Record<string, number> = {};
    for (let field; (field = REPORT_FIELD.exec(lines.at(-1) ?? "")); lines.pop()) {
      const [, name = "", value] = field;
      if (name in fields || (name === "Error" && value !== "(none)")) break;
      fields[name] = value === "(none)" ? 0 : Number(value);
    }
    const { "Exit Code": exitCode, Signal: signal = 0 } = fields;
    const output = lines.join("\n").replace(/^(?:Command: [^]*?\n)?Output: (?:\(empty\))?/, "");
    finishRun(run, exitCode || (signal === 0 ? 0 : 128 + (signal || 0)), output);
  }
}
