import { sinceMs } from "../../../recall/filter.ts";
import { summarise } from "../../../recall/summary/summary.ts";
import type { Command } from "../../command.ts";

export const summary: Command = {
  summary: "Write Markdown on this branch's work, or on a period, to paste",
  flags: {
    branch: { value: "name", help: "on this branch's thread" },
    since: { value: "age or date", help: "on all work since, as in 1d or 2026-03-01" },
  },
  readsHistory: true,

  async run({ args, workspace }) {
    const [branch, since] = [args.last("branch"), args.last("since")];
    const markdown = await summarise(workspace, {
      branch,
      sinceMs: since === undefined ? undefined : sinceMs(since, workspace.clock),
    });
    const where = branch ? ` on branch ${branch}` : since ? "" : " on this branch";
    return {
      json: { markdown },
      lines: markdown ? [markdown.trimEnd()] : [],
      aside: markdown
        ? undefined
        : `No work is recorded${where}${
          since ? " in that period" : ""
        }. \`log\` lists all episodes.`,
    };
  },
};
