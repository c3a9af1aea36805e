import { asObject, asText, type JsonObject } from "../../support/json.ts";
import { RecentMap } from "../../support/recent_map.ts";
import { jsonLinesReader, type LineParser, type LineSearch } from "../transcript/json_lines.ts";
import type { TurnLog } from "../transcript/turn_log.ts";
import { ToolCalls } from "./tool_calls.ts";

export const readCopilot = jsonLinesReader((log, search, source) =>
  new CopilotParser(log, search, source.reopenedAt)
);

export class CopilotParser implements LineParser {
  readonly marker =
    /"type": ?"(?:user\.message|assistant\.message|tool\.execution_|session\.|system\.notification|subagent\.completed|abort)|"hookType": ?"sessionEnd"/;
  readonly wasCut: boolean;
  readonly #log: TurnLog;
  readonly #reopenedMs: number;
  readonly #tools: ToolCalls;
  /** For each prompt's event, how many turns came before it. */
  readonly #turnsBefore = new RecentMap<unknown, number>();
  #hasUsageRecords = false;
  #beganAt: string | undefined;

  constructor(log: TurnLog, search: LineSearch, reopenedAt = "") {
    this.wasCut = search.includes('"infoType":"rewind"');
    this.#reopenedMs = Date.parse(reopenedAt);
    this.#log = log;
    this.#tools = new ToolCalls(log);
  }

  read(line: JsonObject): boolean {
    const log = this.#log;
    const data = asObject(line.data);
    this.#beganAt ??= log.at;
    if (data.parentToolCallId ?? line.agentId) log.inSubagent = true;
    switch (line.type) {
      case "user.message":
        log.flushed = false;
        this.#turnsBefore.set(line.id, log.turns.length);
        // A message with a source comes from the client, a skill or an agent.
        if ((data.source ?? "user") !== "user" || data.isAutopilotContinuation) log.woken();
        else log.prompted(data.content, data.delivery === "steering" ? "interjection" : "request");
        return true;
      case "assistant.message":
        log.wrote(data.content);
        return true;
      case "tool.execution_start":
        this.#tools.readCall(data);
        return true;
      case "tool.execution_complete":
        this.#tools.readResult(data);
        return true;
      default:
        this.#readSessionEvent(line, data);
        return false;
    }
  }

  #readSessionEvent({ type, id }: JsonObject, data: JsonObject): void {
    const log = this.#log;
    switch (type) {
      case "system.notification":
        this.#tools.readNotification(asObject(data.kind));
        return log.woken();
      case "session.task_complete":
        return log.wrote(data.summary);
      case "abort":
        if (log.turn.outcome !== "answered") log.stopped("interrupted");
        return;
      case "session.error":
        if (log.turn.outcome !== "answered") log.stopped("refused");
        return;
      case "session.snapshot_rewind":
        return log.rewind(this.#turnsBefore.get(data.upToEventId) ?? Infinity);
      case "session.info":
        if (data.infoType === "rewind") log.erased(this.#beganAt);
        return;
      case "session.title_changed":
        log.title = asText(data.title) ?? log.title;
        return;
      case "session.compaction_complete":
        return log.summarised(data.summaryContent);
      case "session.usage_record": {
        const { model, inputTokens, outputTokens } = asObject(data.usage);
        this.#hasUsageRecords = true;
        return log.used(id, model, [inputTokens], outputTokens);
      }
      case "subagent.completed":
        if (!this.#hasUsageRecords) log.used(id, undefined, [data.totalTokens], 0);
        return;
      case "hook.start":
      case "session.shutdown":
        if (Date.parse(log.at ?? "") < this.#reopenedMs) return;
        log.flushed ||= type === "session.shutdown" || data.hookType === "sessionEnd";
    }
  }
}
