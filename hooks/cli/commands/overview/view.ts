import { resolve } from "node:path";
import { writePage } from "../../../page/write.ts";
import { openInBrowser } from "../../../platform/browser.ts";
import { count, visible } from "../../../support/text.ts";
import type { Command } from "../../command.ts";
import { FILTER_FLAGS, filterOf } from "../../filter_flags.ts";

const EPISODES = 2000;
/** A briefing takes longer to work out than all else that the page has of an episode. */
const BRIEFINGS = 100;

export const view: Command = {
  summary: "Write the history as one HTML page, and open it",
  flags: {
    out: { value: "file", help: "only write it, to this file" },
    limit: { value: "count", short: "n", help: `how many episodes (default: ${EPISODES})` },
    ...FILTER_FLAGS,
    briefings: {
      value: "count",
      help: `how many of the latest get their briefing (default: ${BRIEFINGS})`,
    },
  },
  readsHistory: true,

  async run(invocation) {
    const { args, directory, program, workspace } = invocation;
    const typed = args.last("out");
    const out = typed && resolve(directory, typed);
    const { file, data } = await writePage(invocation, {
      filter: filterOf(invocation),
      filters: Object.keys(FILTER_FLAGS).flatMap((name) =>
        args.last(name) ? `--${name} ${args.last(name)}` : []
      ),
      limit: args.positive("limit") ?? (args.has("all") ? Infinity : EPISODES),
      briefings: args.positive("briefings") ?? BRIEFINGS,
      program,
    }, out);
    const isUnopened = !out && !await openInBrowser(file, workspace.env);
    const remarks = [
      data.isCut && `It holds only the latest ${count(data.episodes.length, "episode")}.`,
      isUnopened && "No browser could be started. Open that file in one.",
    ];
    return { json: { file }, lines: [visible(file)], aside: remarks.filter(Boolean).join(" ") };
  },
};
