import { shortId } from "../../episode/ids.ts";
import { searchEpisodes } from "../../recall/search.ts";
import { take } from "../../support/iterables.ts";
import { oneLine } from "../../support/text.ts";
import { ago } from "../../support/time.ts";
import { UsageError } from "../arguments.ts";
import type { Command } from "../command.ts";
import { type Cell, table } from "../terminal.ts";

export const search: Command = {
  summary: "Find text in turns, notes and continuations, in any case",
  operands: "<text>",
  flags: {
    limit: { value: "count", short: "n", help: "at most this many episodes (default: all)" },
  },

  run({ args, workspace, paint }) {
    const wanted = args.words.join(" ").trim();
    if (wanted === "") throw new UsageError("Say what to find, as in: capture search login bug");
    const hits = take(searchEpisodes(workspace, wanted), args.positive("limit") ?? Infinity);
    const rows = hits.flatMap(({ id, startedAt, matches }) =>
      matches.map((
        { field, excerpt },
      ): Cell[] => [
        ["yellow", shortId(id)],
        ["dim", ago(startedAt, workspace.clock)],
        ["cyan", field],
        oneLine(excerpt),
      ])
    );
    return { json: hits, lines: rows.length > 0 ? table(rows, paint) : ["Nothing matches."] };
  },
};
