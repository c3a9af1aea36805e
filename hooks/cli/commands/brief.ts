import { previewBriefing } from "../../briefing/prepare.ts";
import { whyEmpty } from "../../briefing/why_empty.ts";
import { findEpisode } from "../../store/mod.ts";
import { UsageError } from "../arguments.ts";
import type { Command } from "../command.ts";

export const brief: Command = {
  summary: "Print the briefing that a session starting here would get",
  flags: {
    branch: { value: "name", help: "on that branch's thread, also if it is deleted" },
    from: { value: "id", help: "on that episode, and its thread up to it" },
  },

  async run({ args, workspace, program }) {
    const [branch, id] = [args.last("branch"), args.last("from")];
    if (branch && id) throw new UsageError("Use --branch or --from, not both.");
    const from = id === undefined ? undefined : findEpisode(workspace.store, id);
    const { briefing, subject, place = {} } = await previewBriefing(workspace, program, {
      branch,
      from,
    });
    return {
      json: {
        text: briefing?.text ?? null,
        notice: briefing?.notice ?? null,
        episode: subject?.id ?? null,
      },
      lines: briefing ? [briefing.text] : [],
      aside: briefing ? undefined : `No briefing: ${whyEmpty(workspace, place)}`,
    };
  },
};
