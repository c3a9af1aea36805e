import { parsePeriod } from "../../../recall/filter.ts";
import { summarise } from "../../../recall/summary/summary.ts";
import type { Command } from "../../command.ts";
import { askProjects, EVERYWHERE_FLAG } from "../../everywhere.ts";

export const summary: Command = {
  summary: "Write Markdown on this branch's work, or on a period, to paste",
  flags: {
    branch: { value: "name", help: "on this branch's thread" },
    since: { value: "age or date", help: "on all work since, as in 1d or 2026-03-01" },
    until: { value: "age or date", help: "on all work until then; a day counts to its end" },
    ...EVERYWHERE_FLAG,
  },
  readsHistory: true,

  async run(invocation) {
    const { args, workspace: { clock } } = invocation;
    const [branch, since, until] = ["branch", "since", "until"].map((name) => args.last(name));
    const period = parsePeriod({ since, until }, clock);
    const answers = await askProjects(
      invocation,
      ({ workspace }, project) => summarise(workspace, { branch, ...period, project }),
    );
    const projects = answers.flatMap(({ project, answer }) =>
      answer ? { project, markdown: answer } : []
    );
    const markdown = projects.map((each) => each.markdown).join("\n");
    const where = branch ? ` on branch ${branch}` : since || until ? "" : " on this branch";
    return {
      json: args.has("everywhere") ? { markdown, projects } : { markdown },
      lines: markdown ? [markdown.trimEnd()] : [],
      aside: markdown
        ? undefined
        : `No work is recorded${where}${
          since || until ? " in that period" : ""
        }. \`log\` lists all episodes.`,
    };
  },
};
