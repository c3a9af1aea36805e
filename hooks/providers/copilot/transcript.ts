import { asObject, asObjects, asText, type JsonObject } from "../../support/json.ts";
import { isoTime } from "../../support/time.ts";
import { timeOf } from "../transcript/entry_time.ts";
import type { Parser, ParserInput } from "../transcript/parser.ts";
import { ToolCalls } from "./tool_calls.ts";

const MESSAGES = ["user.message", "assistant.message"];

export function parserFor(input: ParserInput): Parser {
  return new CopilotParser(input);
}

class CopilotParser implements Parser {
  readonly marker =
    /"type": ?"(?:user\.message|assistant\.message|tool\.execution_|session\.|system\.notification|subagent\.completed|abort)|"hookType": ?"sessionEnd"/;
  readonly #input: ParserInput;
  readonly #tools: ToolCalls;

  constructor(input: ParserInput) {
    this.#input = input;
    this.#tools = new ToolCalls(input.log, input.file);
  }

  read(line: JsonObject): boolean {
    const { log } = this.#input;
    const data = asObject(line.data);
    if (data.parentToolCallId ?? line.agentId) log.inSubagent = true;
    switch (line.type) {
      case "user.message":
        if (!log.inSubagent) log.progress.quitAt = undefined;
        // A message with a source comes from the client, a skill or an agent.
        if ((data.source ?? "user") !== "user" || data.isAutopilotContinuation) log.woken();
        else log.prompted(data.content, data.delivery === "steering" ? "interjection" : "request");
        return true;
      case "assistant.message":
        // A subagent has finished when it calls no further tool.
        if (!log.inSubagent) log.wrote(data.content);
        else if (asObjects(data.toolRequests).length === 0) log.found(data.content);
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
    const { log, log: { progress }, file, notes } = this.#input;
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
      case "session.snapshot_rewind": {
        const first = asText(data.upToEventId);
        const target = first && file.earlier(first, (entry) => entry.id === first);
        return target ? log.rewoundTo(target) : undefined;
      }
      case "session.info": {
        if (data.infoType !== "rewind") return;
        // The client has erased the turns that the person took back.
        const kept = file.earlier(".message", ({ type }) => MESSAGES.includes(type as string));
        return log.rewoundSince(timeOf(kept?.entry ?? {}) ?? isoTime(0));
      }
      case "session.title_changed":
        progress.title = asText(data.title) ?? progress.title;
        return;
      case "session.compaction_complete":
        return log.summarised(data.summaryContent);
      case "session.usage_record": {
        const { model, inputTokens, outputTokens } = asObject(data.usage);
        notes.hasUsageRecords = true;
        return log.used(id, model, [inputTokens], outputTokens);
      }
      case "subagent.completed":
        if (!notes.hasUsageRecords) log.used(id, undefined, [data.totalTokens], 0);
        return;
      case "hook.start":
      case "session.shutdown":
        if (type === "session.shutdown" || data.hookType === "sessionEnd") progress.quitAt = log.at;
    }
  }
}
