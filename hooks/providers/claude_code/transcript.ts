import { join } from "node:path";
import { listDirectory } from "../../support/files.ts";
import { asObject, asObjects, asText, isObject, type JsonObject } from "../../support/json.ts";
import { type Activity, textOf, type TranscriptFormat } from "../activity.ts";

// User lines that the client writes itself, around slash and shell commands.
const NOT_TYPED = /^(?:<(?:command|local-command|bash)-[a-z]+>|\[Request interrupted)/;
const SUMMARY_PREAMBLE = /^This session is being continued(?:[^]{0,4000}?\nSummary:|[^\n]*)/;
const SUMMARY_POSTSCRIPT = /\n(?:If you need specific details|Continue the conversation from)[^]*/;

export const claudeCodeTranscript: TranscriptFormat = {
  marker: /"type": ?"(?:user|assistant)"/,

  companions(path) {
    const directory = join(path.replace(/\.jsonl$/, ""), "subagents");
    return listDirectory(directory)
      .filter((name) => name.endsWith(".jsonl"))
      .map((name) => join(directory, name));
  },

  reader(activity) {
    const calls = new Map<unknown, JsonObject>();
    return (line) => {
      const { message, type } = line;
      if (!isObject(message) || (type !== "user" && type !== "assistant")) return false;
      for (const block of asObjects(message.content)) {
        if (block.type === "tool_use") calls.set(block.id, block);
        const call = block.type === "tool_result" && calls.get(block.tool_use_id);
        if (call) readToolResult(activity, call, block, asObject(line.toolUseResult));
      }
      if (line.isSidechain) return true;
      if (type === "user") readUser(activity, line, textOf(message.content));
      else readAssistant(activity, line, message);
      return true;
    };
  },
};

function readUser(activity: Activity, line: JsonObject, text: string): void {
  if (line.isCompactSummary) {
    activity.summary = text.replace(SUMMARY_PREAMBLE, "").replace(SUMMARY_POSTSCRIPT, "");
  } else if (!line.isMeta && !NOT_TYPED.test(text)) activity.asked(text);
}

function readAssistant(activity: Activity, line: JsonObject, message: JsonObject): void {
  // The client's own notices, such as API errors, come in the model's name.
  if (message.model === "<synthetic>") return;
  activity.answered(textOf(message.content), line.timestamp);
  const usage = asObject(message.usage);
  const inputs = [
    usage.input_tokens,
    usage.cache_creation_input_tokens,
    usage.cache_read_input_tokens,
  ];
  activity.used(message.id, message.model, inputs, usage.output_tokens);
}

function readToolResult(
  activity: Activity,
  call: JsonObject,
  result: JsonObject,
  details: JsonObject,
): void {
  const input = asObject(call.input);
  if (result.is_error) {
    // An error without an exit code is a command that never ran.
    const failure = call.name === "Bash" &&
      /^Exit code (\d+)\n?([^]*)/.exec(textOf(result.content));
    if (failure) activity.ran(input.command, Number(failure[1]), failure[2]);
    return;
  }
  switch (call.name) {
    case "Bash":
      return activity.ran(input.command, 0, "");
    case "Write":
    case "Edit":
    case "MultiEdit":
    case "NotebookEdit":
      return activity.edited(input.file_path ?? input.notebook_path);
    case "TodoWrite":
      return activity.planned(input.todos, "content");
    case "TaskCreate": {
      const id = asText(asObject(details.task).id) ?? /#(\d+)/.exec(textOf(result.content))?.[1];
      return activity.task(id ?? call.id, input.subject, "pending");
    }
    case "TaskUpdate":
      return activity.task(input.taskId, input.subject, input.status);
  }
}
