import { asObject, asObjects, asText, type JsonObject } from "../../support/json.ts";
import { type Activity, textOf, type TranscriptFormat } from "../activity.ts";
import { withoutHookContext } from "./protocol.ts";

// Compression writes its summary as a user turn, this reply, and then the kept turns once more.
const SUMMARY_REPLY = "Got it. Thanks for the additional context!";

export const geminiTranscript: TranscriptFormat = {
  marker: /"type": ?"(?:user|gemini)"/,

  reader(activity) {
    // A message is written again each time that it changes.
    const seen = new Set<unknown>();
    const isNew = (id: unknown) => !seen.has(id) && Boolean(seen.add(id));
    let lastUserText = "";

    return (line) => {
      if (line.type !== "user" && line.type !== "gemini") return false;
      const text = withoutHookContext(textOf(line.content));
      if (line.type === "user") {
        lastUserText = text;
        if (!text.startsWith("<session_context>") && isNew(text)) activity.asked(text);
      } else if (text === SUMMARY_REPLY) {
        activity.summary = lastUserText;
        if (activity.prompts.at(-1) === lastUserText) activity.prompts.pop();
      } else {
        activity.answered(text, line.timestamp);
        const { input, output } = asObject(line.tokens);
        if (line.tokens) activity.used(line.id, line.model, [input], output);
        for (const call of asObjects(line.toolCalls)) {
          if (call.result && isNew(call.id)) readCall(activity, call);
        }
      }
      return "content" in line;
    };
  },
};

function readCall(activity: Activity, call: JsonObject): void {
  const args = asObject(call.args);
  if (call.name === "run_shell_command") return readShellCall(activity, args.command, call);
  if (call.status !== "success") return;
  if (call.name === "write_file" || call.name === "replace") activity.edited(args.file_path);
  if (call.name === "write_todos") activity.planned(args.todos, "description");
}

/** A command that failed still has the status `success`: only its report has the exit code. */
function readShellCall(activity: Activity, command: unknown, call: JsonObject): void {
  const { response } = asObject(asObjects(call.result)[0]?.functionResponse);
  const report = asText(asObject(response).output);
  if (report === undefined) return;
  const exit = /\nExit Code: (\d+)(?:\n(?:[A-Z][\w ]+: .*|<\/untrusted_context>)){0,5}$/.exec(
    report,
  );
  const output = report.slice(0, exit?.index).replace(/^(?:<untrusted_context>\n)?Output: /, "");
  if (exit) activity.ran(command, Number(exit[1]), output);
  else if (call.status === "success") activity.ran(command, 0, "");
}
