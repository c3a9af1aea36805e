import { headingOf } from "../../recall/lines.ts";
import { queryText } from "../../recall/search/query.ts";
import { searchHistory } from "../../recall/search/search.ts";
import { oneLine } from "../../support/text.ts";
import type { Command } from "../command.ts";
import { FILTER_FLAGS, filterOf } from "../filter_flags.ts";
import { type Cell, table } from "../terminal.ts";

const PAGE = 20;
const MAX_SENTENCES = 3;

export const search: Command = {
  summary: "Find the episodes that hold all the words, the best first",
  operands: '<words | "a phrase">',
  flags: {
    limit: { value: "count", short: "n", help: `how many (default: ${PAGE}, and all with --json)` },
    ...FILTER_FLAGS,
  },
  readsHistory: true,

  run(invocation) {
    const { args, workspace, paint } = invocation;
    const limit = args.positive("limit") ?? (args.has("all") || args.has("json") ? Infinity : PAGE);
    const query = queryText(args.words);
    const { hits, hasMore } = searchHistory(workspace, query, filterOf(invocation), limit);
    const rows = hits.flatMap(({ hit, needed }) =>
      hit.matches.slice(0, Math.min(needed, MAX_SENTENCES)).map(
        ({ field, excerpt }, index): Cell[] => {
          const [id, date, branch] = index === 0 ? headingOf(hit) : ["", "", ""];
          return [
            ["yellow", id],
            ["dim", date],
            ["cyan", branch],
            ["dim", field],
            oneLine(excerpt),
          ];
        },
      )
    );
    const hint = query.includes('"') ? " Without quotes, the words may stand in any order." : "";
    return {
      json: hits.map(({ hit }) => hit),
      lines: rows.length > 0 ? table(rows, paint) : [`Nothing matches.${hint}`],
      aside: hasMore && !args.has("limit") ? "More episodes match. --all lists them." : undefined,
    };
  },
};
