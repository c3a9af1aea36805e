import * as z from "zod";
import { briefingAsked } from "../../briefing/preview.ts";
import { BadQuestion } from "../../recall/bad_question.ts";
import { currentRules } from "../../recall/rules/rules.ts";
import { remark } from "../results.ts";
import { defineTool, READ_ONLY } from "../tool.ts";

export const brief = defineTool({
  title: "Brief on the work here",
  description: "Get the briefing that a session starting now would get: the goal, notes, " +
    "decisions, open tasks and changes of the work on the current branch.",
  inputSchema: z.object({
    branch: z.string().min(1).optional().describe("Brief on this branch instead"),
    from: z.string().min(1).optional().describe("Brief on the work up to this episode instead"),
  }),
  annotations: READ_ONLY,

  async run({ branch, from }, { workspace, program }) {
    if (branch && from) throw new BadQuestion("Give `branch` or `from`, not both.");
    const rules = currentRules(workspace);
    const { view, otherwise = "" } = await briefingAsked(workspace, program, {
      branch,
      from,
      rules,
    });
    return view.text ?? remark(otherwise);
  },
});
