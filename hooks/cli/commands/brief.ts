import { briefingAsked } from "../../briefing/preview.ts";
import { currentRules } from "../../recall/rules/rules.ts";
import { recallAsked } from "../../recall/prompt/preview.ts";
import { UsageError } from "../arguments.ts";
import type { Command } from "../command.ts";

export const brief: Command = {
  summary:
    "Print the briefing that a session starting here would get, or what a prompt would recall",
  flags: {
    branch: { value: "name", help: "on that branch's thread, also if it is deleted" },
    from: { value: "id", help: "on that episode, and its thread up to it" },
    for: { value: "prompt", help: "what that prompt would recall, and why or why not" },
  },
  readsHistory: true,

  async run({ args, workspace, program }) {
    const [branch, from] = [args.last("branch"), args.last("from")];
    if (branch && from) throw new UsageError("Use --branch or --from, not both.");
    const prompt = args.last("for");
    if (prompt !== undefined) {
      if (branch || from) throw new UsageError("--for takes no --branch or --from.");
      const { view, why } = await recallAsked(workspace, program, prompt);
      return { json: view, lines: view.text === null ? why : [view.text, "", ...why] };
    }
    const rules = currentRules(workspace);
    const { view, otherwise } = await briefingAsked(workspace, program, { branch, from, rules });
    return { json: view, lines: view.text === null ? [] : [view.text], aside: otherwise };
  },
};
