import { explanationOf, headingOf } from "../../recall/lines.ts";
import type { Origin } from "../../recall/views.ts";
import { explain } from "../../recall/why/why.ts";
import { oneLine, visible } from "../../support/text.ts";
import { UsageError } from "../arguments.ts";
import type { Command } from "../command.ts";
import type { Paint } from "../terminal.ts";
import { labelled } from "../turn_views.ts";

const PAGE = 10;

export const why: Command = {
  summary: "Show the request and the answer behind a file, a line or a commit",
  operands: "<file[:line] | commit>",
  flags: { limit: { value: "count", short: "n", help: `how many episodes (default: ${PAGE})` } },
  readsHistory: true,

  async run({ args, workspace, directory, paint }) {
    if (args.words.length > 1) throw new UsageError("Name one file, line or commit.");
    const [target = ""] = args.words;
    const limit = args.positive("limit") ?? PAGE;
    const { origins, otherwise, hasMore } = await explain(workspace, directory, target, limit);
    return {
      json: origins,
      lines: origins.length > 0
        ? origins.flatMap((origin) => ["", ...originLines(origin, paint)]).slice(1)
        : [visible(otherwise)],
      aside: hasMore && !args.has("limit")
        ? "There are more episodes. --limit shows them."
        : undefined,
    };
  },
};

function originLines(origin: Origin, paint: Paint): string[] {
  const [id, date, branch] = headingOf(origin);
  const { provider, title } = origin;
  return [
    [paint("yellow", id), paint("dim", date), oneLine(provider), paint("cyan", branch), title ?? ""]
      .join("  ").trimEnd(),
    ...explanationOf(origin).flatMap(([label, text]) => labelled(label, text, paint)),
  ];
}
