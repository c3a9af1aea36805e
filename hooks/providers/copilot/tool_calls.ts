import { asObject, asObjects, asText, type JsonObject } from "../../support/json.ts";
import { finishRun, type TurnLog } from "../transcript/turn_log.ts";
import type { Run } from "../transcript/turns.ts";
import { readTodoStatements } from "./todos.ts";

/** After these, what the model last wrote may still be its answer. */
const BOOKKEEPING_TOOLS = ["sql", "task_complete", "report_intent", "store_memory"];
const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)/gm;

/** Follows Copilot CLI's tool calls to their results, which may come much later. */
export class ToolCalls {
  readonly #log: TurnLog;
  readonly #calls = new Map<unknown, JsonObject>();
  /** Commands in the background, by their shell's id. */
  readonly #background = new Map<unknown, Run | undefined>();

  constructor(log: TurnLog) {
    this.#log = log;
  }

  readCall(call: JsonObject): void {
    this.#calls.set(call.toolCallId, call);
    if (!BOOKKEEPING_TOOLS.includes(call.toolName as string)) this.#log.worked();
    if (call.toolName === "exit_plan_mode") {
      this.#log.planned(asObject(call.arguments).summary, false);
    }
  }

  readResult(data: JsonObject): void {
    const log = this.#log;
    const { toolName: name, arguments: input } = this.#calls.get(data.toolCallId) ?? {};
    this.#calls.delete(data.toolCallId);
    const args = asObject(input);
    const content = asText(asObject(data.result).content) ?? "";
    if (data.success === false && !data.shellExecution) {
      const message = asText(asObject(data.error).message);
      return log.said("feedback", message?.split(/user feedback: /i, 2)[1]);
    }
    for (const edit of asObjects(data.fileEdits)) log.edited(edit.path);

    switch (name) {
      case "bash":
      case "powershell":
        return this.#readShell(log.launched(args.command), content, data);
      case "read_bash":
      case "read_powershell":
        return this.#readShell(this.#background.get(args.shellId), content, data);
      // An older release has no `fileEdits`.
      case "create":
      case "edit":
        return data.fileEdits ? undefined : log.edited(args.path);
      case "apply_patch":
        if (data.fileEdits) return;
        for (const [, path] of asText(input)?.matchAll(PATCHED_FILE) ?? []) log.edited(path);
        return;
      case "sql":
        return readTodoStatements(log, asText(args.query) ?? "");
      case "ask_user": {
        const answer = /^User (?:selected|responded): (?!The user is not available)([^]+)/;
        return log.said("choice", answer.exec(content)?.[1], args.question ?? args.message);
      }
      case "exit_plan_mode":
        if (/^Plan approved/i.test(content)) log.planned(args.summary, true);
        return log.said("feedback", content.split(/feedback:\s*/i, 2)[1]?.split("\n\n", 1)[0]);
    }
  }

  readNotification({ shellId, exitCode }: JsonObject): void {
    if (typeof exitCode === "number") finishRun(this.#background.get(shellId), exitCode, "");
  }

  /** A command's output ends with a line in angle brackets that says where it stands. */
  #readShell(run: Run | undefined, content: string, { shellExecution }: JsonObject): void {
    const trailerAt = content.endsWith(">") ? content.lastIndexOf("<") : content.length;
    const trailer = content.slice(trailerAt);
    const written = /exit code (-?\d+)>$/.exec(trailer)?.[1];
    const exitCode = asObject(shellExecution).exitCode ?? (written && Number(written));
    const shell = /shellId: ([^\s>]+)/.exec(trailer)?.[1];
    if (typeof exitCode === "number") finishRun(run, exitCode, content.slice(0, trailerAt));
    else if (shell) this.#background.set(shell, run);
  }
}
