import { exchangeIn, headingOf } from "../../recall/lines.ts";
import type { Origin } from "../../recall/views.ts";
import { explain } from "../../recall/why/why.ts";
import { keepEnds, oneLine, visible } from "../../support/text.ts";
import { UsageError } from "../arguments.ts";
import type { Command } from "../command.ts";
import type { Paint } from "../terminal.ts";
import { labelled } from "../turn_views.ts";

const PAGE = 10;
/** `show` has the rest. */
const LONGEST_TEXT = 1500;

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
  const { provider, title, certainty, evidence, turns } = origin;
  return [
    [paint("yellow", id), paint("dim", date), oneLine(provider), paint("cyan", branch), title ?? ""]
      .join("  ").trimEnd(),
    ...labelled(certainty, evidence, paint),
    ...turns.flatMap(exchangeIn).flatMap(([label, text]) =>
      labelled(label, keepEnds(text, LONGEST_TEXT), paint)
    ),
  ];
}
