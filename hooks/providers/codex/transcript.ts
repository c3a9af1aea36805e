import { dirname, join } from "node:path";
import { listDirectory, readTail } from "../../support/files.ts";
import { rewriteIn } from "../../support/fingerprints.ts";
import { asNumber, asObject, asText, type JsonObject } from "../../support/json.ts";
import { jsonLinesReader, type LineParser, type LineSearch } from "../transcript/json_lines.ts";
import { finishRun, textOf, type TurnLog } from "../transcript/turn_log.ts";
import type { TranscriptReader } from "../transcript/turns.ts";
import { type HistoryBase, withHistoryBase } from "./history_base.ts";
import { ToolCalls } from "./tool_calls.ts";

const SUMMARY_PREAMBLE = /^Another language model[^\n]*\n/;
const PLAN_REFERENCE =
  /^Read the approved plan at (.+[\\/]attachments[\\/][\w-]+[\\/]approved-plan\.md) and implement it\.$/;
const MAX_PLAN_BYTES = 64 << 10;
const EVENTS =
  /"(?:item_completed|token_usage_record|session_meta|compacted|task_started|task_complete|turn_aborted|thread_rolled_back|thread_name_updated)"|"type": ?"error"|update_plan|request_user_input|answers\\"/;
/** An older rollout has no items, and tells the same in these lines. */
const OLDER_EVENTS =
  /"(?:user_message|agent_message|patch_apply_end|mcp_tool_call_end|sub_agent_activity|token_count|turn_context|(?:function|custom_tool)_call(?:_output)?)"/;

export const readCodex: TranscriptReader = (source, deadline) => {
  const base: HistoryBase = {};
  const own = jsonLinesReader((log, search) => new CodexParser(log, search, base))(
    source,
    deadline,
  );
  return withHistoryBase(own, base, source, (earlier) => readCodex(earlier, deadline));
};

export class CodexParser implements LineParser {
  readonly marker: RegExp;
  readonly #log: TurnLog;
  readonly #tools: ToolCalls;
  readonly #base: HistoryBase;
  readonly #hasItems: boolean;
  readonly #subagents = new Set<string>();
  /** Whether the running turn has its request, so that a further message is an interjection. */
  #hasRequest = false;

  constructor(log: TurnLog, search: LineSearch, base: HistoryBase) {
    this.#log = log;
    this.#base = base;
    this.#hasItems = search.includes('"UserMessage"') || search.includes('"CommandExecution"');
    this.#tools = new ToolCalls(log, !this.#hasItems);
    this.marker = this.#hasItems ? EVENTS : new RegExp(`${EVENTS.source}|${OLDER_EVENTS.source}`);
  }

  /** Each subagent has a rollout of its own, which is named after its thread. */
  subagents(path: string): [string, string][] {
    const names = this.#subagents.size > 0 ? listDirectory(dirname(path)) : [];
    return [...this.#subagents].flatMap((id) =>
      names.filter((name) => name.endsWith(`${id}.jsonl`))
        .map((name): [string, string] => [id, join(dirname(path), name)])
    );
  }

  read(line: JsonObject): boolean {
    const log = this.#log;
    const payload = asObject(line.payload);
    if (line.type === "response_item") {
      this.#tools.read(payload);
      return false;
    }
    const type = payload.type ?? line.type;
    switch (type) {
      case "item_completed":
        return this.#readItem(asObject(payload.item));
      case "user_message":
        return this.#readItem({ type: "UserMessage", content: payload.message });
      case "agent_message":
        return this.#readItem({ ...payload, type: "AgentMessage", content: payload.message });
      case "patch_apply_end":
        return this.#readItem({
          ...payload,
          type: "FileChange",
          status: payload.success && "completed",
        });
      case "mcp_tool_call_end":
        return this.#readItem({
          type: "McpToolCall",
          tool: asObject(payload.invocation).tool,
          result: payload.result,
        });
      case "sub_agent_activity":
        return this.#readItem(payload);
      case "task_started":
      case "task_complete":
      case "turn_aborted":
        log.busy = type === "task_started";
        this.#hasRequest = false;
        if (type === "turn_aborted") log.stopped("interrupted");
        else if (payload.error) log.stopped("refused");
        else log.wrote(payload.last_agent_message);
        break;
      case "error":
        if (log.busy) log.stopped("refused");
        break;
      case "thread_rolled_back":
        log.rewind(log.turns.length - (asNumber(payload.num_turns) ?? 0));
        break;
      case "thread_name_updated":
        log.title = asText(payload.thread_name) ?? log.title;
        break;
      case "token_usage_record":
        this.#readUsage(payload.response_id, payload.usage, payload.model);
        break;
      case "token_count": {
        // The count is repeated until the next response, so the running total identifies it.
        const { total_token_usage: total, last_token_usage: last } = asObject(payload.info);
        this.#readUsage(asObject(total).total_tokens, last);
        break;
      }
      case "turn_context":
        this.#readUsage(undefined, undefined, payload.model);
        break;
      case "session_meta":
        log.headless = payload.source === "exec";
        if (!log.inSubagent) Object.assign(this.#base, asObject(payload.history_base));
        break;
      case "compacted":
        log.summarised(asText(payload.message)?.replace(SUMMARY_PREAMBLE, ""));
        break;
    }
    return false;
  }

  #readUsage(id: unknown, usage: unknown, model?: unknown): void {
    this.#log.used(id, model, [asObject(usage).input_tokens], asObject(usage).output_tokens);
  }

  #readItem(item: JsonObject): boolean {
    const log = this.#log;
    for (const id of [item.agent_thread_id, item.receiver_thread_ids].flat()) {
      if (asText(id)) this.#subagents.add(id as string);
    }
    switch (item.type) {
      case "UserMessage":
        log.prompted(withPlan(textOf(item.content)), this.#hasRequest ? "interjection" : "request");
        this.#hasRequest = log.busy;
        return true;
      case "AgentMessage":
        if (item.phase === "commentary") log.narrated(textOf(item.content));
        else log.wrote(textOf(item.content));
        return true;
      case "Plan":
        log.planned(item.text, false);
        return true;
      case "FileChange":
        if (log.busy) log.worked();
        if (item.status !== "completed") return true;
        for (const [path, change] of Object.entries(asObject(item.changes))) {
          const { type, content, unified_diff: diff, move_path: moved } = asObject(change);
          const rewrite = typeof diff === "string"
            ? rewriteIn(diff)
            : { after: type === "delete" ? "" : content };
          for (const each of [path, moved]) log.edited(each, rewrite);
        }
        return true;
      case "CommandExecution":
        // A command in the background is reported when it ends, which may be after the answer.
        if (log.busy) log.worked();
        if (typeof item.exit_code !== "number" || item.status === "declined") return true;
        finishRun(this.#tools.launched(item.command), item.exit_code, item.aggregated_output);
        return true;
      case "McpToolCall":
        if (asText(item.tool)?.endsWith("create_pull_request")) {
          log.openedPullRequest(/https:[\w./-]+\/pull\/\d+/.exec(JSON.stringify(item.result))?.[0]);
        }
    }
    return false;
  }
}

/** Codex carries a plan into a fresh thread as a file of its own, which its prompt only names. */
function withPlan(prompt: string): string {
  const [, path] = PLAN_REFERENCE.exec(prompt) ?? [];
  const plan = path && readTail(path, MAX_PLAN_BYTES)?.bytes.toString();
  return plan ? `Implement the following plan:\n${plan}` : prompt;
}
