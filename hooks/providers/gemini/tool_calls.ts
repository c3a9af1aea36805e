import { basename } from "node:path";
import { type Rewrite, rewriteInDiff } from "../../support/fingerprints.ts";
import { asObject, asObjects, asText, type JsonObject, parseObject } from "../../support/json.ts";
import type { TranscriptFile } from "../transcript/file.ts";
import { finishRun, type TurnLog } from "../transcript/turn_log.ts";

/** The lines that end a command's report. Its own output may hold lines that look the same. */
const REPORT_FIELD =
  /^(?:(Exit Code|Signal|Error|Background PIDs|Process Group PGID): (.*)|<\/untrusted_context>)$/;

/** What other tools' hooks add to a result. Its own `<` is escaped, so no output can pass for it. */
const HOOK_CONTEXT = /(?:\n\n<hook_context>[^<]*<\/hook_context>)+\s*$/;

const SUBAGENT_HEADING = /^Subagent '.*' finished\.\nTermination Reason: GOAL\nResult:\n/;

/** Reads the results of Gemini CLI's tool calls. */
export class ToolCalls {
  readonly #log: TurnLog;
  readonly #file: TranscriptFile;

  constructor(log: TurnLog, file: TranscriptFile) {
    this.#log = log;
    this.#file = file;
  }

  readResult({ name, status, args: input, result, resultDisplay }: JsonObject): void {
    const log = this.#log;
    const args = asObject(input);
    const { response } = asObject(asObjects(result)[0]?.functionResponse);
    const output = asText(asObject(response).output)?.replace(HOOK_CONTEXT, "") ?? "";
    if (name === "run_shell_command") return this.#readCommand(args.command, output);
    if (status !== "success") return;
    const [heading] = SUBAGENT_HEADING.exec(output) ?? [];
    if (heading && !log.inSubagent) return log.found(reportIn(output.slice(heading.length)));
    switch (name) {
      case "write_file":
      case "replace":
        return log.edited(args.file_path, rewriteOf(args, asObject(resultDisplay)));
      case "write_todos":
        return log.replacedTasks(args.todos, "description");
      case "ask_user": {
        const answers = asObject(parseObject(output)?.answers);
        return asObjects(args.questions).forEach(({ question }, index) =>
          log.said("choice", answers[index], question)
        );
      }
      case "exit_plan_mode": {
        const plan = this.#document(basename(asText(args.plan_filename ?? args.plan_path) ?? ""));
        log.planned(plan, output.includes("The approved implementation plan"));
        const [, feedback] = output.split("Plan rejected. User feedback: ", 2);
        return log.said("feedback", feedback?.split("\n\nThe plan is stored at", 1)[0]);
      }
    }
  }

  /** The model writes its plan into a file, and then asks for approval by the file's name. */
  #document(name: string): string | undefined {
    const edits = new Map<unknown, JsonObject>();
    const isWhole = (entry: JsonObject) =>
      !this.#file.isWithheld(entry) &&
      asObjects(entry.toolCalls).reverse().some(({ id, status, args }) => {
        const { file_path, content } = asObject(args);
        if (status !== "success" || basename(asText(file_path) ?? "") !== name) return false;
        edits.set(id, asObject(args));
        return asText(content);
      });
    if (!name.endsWith(".md") || !this.#file.earlier(name, isWhole)) return undefined;
    return [...edits.values()].reduceRight(
      (text, { content, old_string, new_string }) =>
        asText(content) ?? text.replace(asText(old_string) ?? "", () => asText(new_string) ?? ""),
      "",
    );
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

/** The diff has whole lines, where the arguments may have only a part of one. */
function rewriteOf(args: JsonObject, { fileDiff, originalContent }: JsonObject): Rewrite {
  return rewriteInDiff(fileDiff) ??
    { after: args.content ?? args.new_string, before: args.old_string ?? originalContent };
}

/** A subagent's result is JSON of a shape that it defines itself, or plain text. */
function reportIn(result: string): string {
  const texts: string[] = [];
  try {
    JSON.parse(result, (_key, value) => typeof value === "string" ? texts.push(value) : value);
    return texts.join("\n");
  } catch {
    return result;
  }
}
