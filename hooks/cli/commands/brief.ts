import { previewBriefing } from "../../briefing/prepare.ts";
import { whyEmpty } from "../../briefing/why_empty.ts";
import type { Command } from "../command.ts";

export const brief: Command = {
  summary: "Print the briefing that a session starting here would get",
  flags: {},

  async run({ workspace, program }) {
    const { briefing, subject, head } = await previewBriefing(workspace, program);
    return {
      json: {
        text: briefing?.text ?? null,
        notice: briefing?.notice ?? null,
        episode: subject?.id ?? null,
      },
      lines: briefing ? [briefing.text] : [],
      aside: briefing ? undefined : `No briefing: ${whyEmpty(workspace, head)}`,
    };
  },
};
