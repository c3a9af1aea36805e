import { asObject, asObjects, asText, type JsonObject } from "../../support/json.ts";
import type { Activity, TranscriptFormat } from "../activity.ts";
import { readTodoStatements } from "./todos.ts";

export const copilotTranscript: TranscriptFormat = {
  marker: /"type": ?"(?:user\.message|assistant\.message|tool\.execution_|session\.|hook\.start)/,
  lags: true,

  reader(activity) {
    const calls = new Map<unknown, JsonObject>();
    return (line) => {
      const data = asObject(line.data);
      const fromSubagent = Boolean(data.parentToolCallId ?? line.agentId);
      switch (line.type) {
        case "user.message":
          activity.flushed = false;
          if (!fromSubagent) activity.asked(data.content);
          return true;
        case "assistant.message":
          if (!fromSubagent) activity.answered(data.content, line.timestamp);
          return true;
        case "tool.execution_start":
          calls.set(data.toolCallId, data);
          return true;
        case "tool.execution_complete":
          readToolResult(activity, calls.get(data.toolCallId) ?? {}, data);
          return true;
        case "session.usage_record": {
          const usage = asObject(data.usage);
          activity.used(line.id, usage.model, [usage.inputTokens], usage.outputTokens);
          break;
        }
        case "session.compaction_complete":
          activity.summary = asText(data.summaryContent) ?? activity.summary;
          break;
        case "hook.start":
        case "session.shutdown":
          activity.flushed ||= line.type === "session.shutdown" || data.hookType === "sessionEnd";
          break;
      }
      return false;
    };
  },
};

function readToolResult(activity: Activity, call: JsonObject, data: JsonObject): void {
  const { command, query } = asObject(call.arguments);
  const output = asText(asObject(data.result).content)?.replace(/<shellId: [^<>]{0,80}>$/, "");
  activity.ran(command, asObject(data.shellExecution).exitCode, output);
  if (data.success === false) return;
  for (const edit of asObjects(data.fileEdits)) activity.edited(edit.path);
  if (call.toolName === "sql") readTodoStatements(activity, asText(query) ?? "");
}
