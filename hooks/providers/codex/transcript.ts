import { asObject, asText, type JsonObject, parseObject } from "../../support/json.ts";
import { type Activity, textOf, type TranscriptFormat } from "../activity.ts";

export const codexTranscript: TranscriptFormat = {
  marker:
    /"(?:item_completed|token_usage_record|session_meta|compacted|task_started|task_complete|turn_aborted)"|update_plan/,

  reader: (activity) => (line) => {
    const payload = asObject(line.payload);
    switch (payload.type ?? line.type) {
      case "item_completed":
        return readItem(activity, asObject(payload.item), line.timestamp);
      case "token_usage_record": {
        const usage = asObject(payload.usage);
        activity.used(
          payload.response_id,
          payload.model,
          [usage.input_tokens],
          usage.output_tokens,
        );
        break;
      }
      case "session_meta":
        activity.headless = payload.source === "exec";
        break;
      case "compacted":
        activity.summary = asText(payload.message)?.replace(SUMMARY_PREAMBLE, "");
        break;
      case "task_started":
      case "task_complete":
      case "turn_aborted":
        activity.busy = payload.type === "task_started";
        break;
      case "function_call":
        if (payload.name !== "update_plan") break;
        activity.planned(parseObject(asText(payload.arguments) ?? "")?.plan, "step");
        break;
      case "custom_tool_call":
        if (payload.name === "exec") readScriptedPlan(activity, asText(payload.input) ?? "");
        break;
    }
    return false;
  },
};

const SUMMARY_PREAMBLE = /^Another language model[^\n]*\n/;

function readItem(activity: Activity, item: JsonObject, at: unknown): boolean {
  switch (item.type) {
    case "UserMessage":
      activity.asked(textOf(item.content));
      return true;
    case "AgentMessage":
      activity.answered(textOf(item.content), at);
      return true;
    case "FileChange":
      if (item.status !== "completed") return true;
      for (const [path, change] of Object.entries(asObject(item.changes))) {
        activity.edited(path);
        activity.edited(asObject(change).move_path);
      }
      return true;
    case "CommandExecution":
      activity.ran(commandLine(item.command), item.exit_code, item.aggregated_output);
      return true;
    default:
      return false;
  }
}

/** What the model wrote, without the shell that Codex wraps it in. */
function commandLine(words: unknown): unknown {
  if (!Array.isArray(words)) return words;
  if (words.length === 3 && ["-c", "-lc"].includes(words[1])) return words[2];
  return words.filter((word) => typeof word === "string").join(" ");
}

const PLAN_FIELD = /\b(step|status)["']?\s{0,9}:\s{0,9}(["'`])((?:\\.|(?!\2)[^\\\n]){0,2000})\2/g;

/** Some models call tools from JavaScript, where the plan is an object literal and not JSON. */
function readScriptedPlan(activity: Activity, script: string): void {
  const call = script.lastIndexOf("update_plan(");
  if (call < 0) return;
  const steps: string[] = [];
  const statuses: string[] = [];
  for (const [, field, , value = ""] of script.slice(call, call + 20_000).matchAll(PLAN_FIELD)) {
    (field === "step" ? steps : statuses).push(value.replace(/\\(["'`\\])/g, "$1"));
  }
  if (steps.length === 0) return;
  activity.planned(steps.map((step, index) => ({ step, status: statuses[index] })), "step");
}
