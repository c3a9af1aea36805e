import type { Episode } from "../../episode/episode.ts";
import { shortId } from "../../episode/ids.ts";
import { summaryOf } from "../../episode/views.ts";
import { type Filter, filteredEpisodes } from "../../recall/filter.ts";
import type { Asker } from "../../recall/search/indexer.ts";
import { take } from "../../support/iterables.ts";
import { count, keepStart, oneLine } from "../../support/text.ts";
import { ago } from "../../support/time.ts";
import type { Command } from "../command.ts";
import { FILTER_FLAGS, filterOf } from "../filter_flags.ts";
import { type Cell, table } from "../terminal.ts";

const PAGE = 20;

export const log: Command = {
  summary: "List episodes, newest first",
  flags: {
    limit: { value: "count", short: "n", help: `how many (default: ${PAGE})` },
    ...FILTER_FLAGS,
  },
  readsHistory: true,

  run(invocation) {
    const { args, workspace, paint } = invocation;
    const limit = args.positive("limit") ?? (args.has("all") ? Infinity : PAGE);
    const filter = filterOf(invocation);
    const entries = take(entriesOf(workspace, filter), limit);
    const none = Object.values(filter).some((value) => value !== undefined)
      ? "No episode matches."
      : "No episode has been recorded here yet.";
    return {
      json: entries.map(({ summary }) => summary),
      lines: entries.length > 0 ? table(entries.map(({ row }) => row), paint) : [none],
    };
  },
};

/** Keeps only each episode's summary and row, so that `--all` fits in memory. */
function* entriesOf(workspace: Asker, filter: Filter) {
  for (const episode of filteredEpisodes(workspace, filter)) {
    const summary = summaryOf(episode, workspace);
    const { id, startedAt, provider, branch, outcome, failures } = summary;
    const mark = outcome === null
      ? "[open] "
      : outcome === "interrupted"
      ? "[interrupted] "
      : failures.length > 0
      ? "[incomplete] "
      : "";
    const noted = episode.notes.length > 0 ? `[${count(episode.notes.length, "note")}] ` : "";
    const row: Cell[] = [
      ["yellow", shortId(id)],
      ["dim", ago(startedAt, workspace.clock)],
      oneLine(provider),
      ["cyan", keepStart(oneLine(branch ?? "-"), 30)],
      mark + noted + keepStart(summary.title ?? untitled(episode), 72),
      ["dim", oneLine(summary.author ?? "")],
    ];
    yield { summary, row };
  }
}

function untitled({ prompts, notes: [note] }: Episode): string {
  if (prompts.length > 0) return "(text not stored)";
  return note ? oneLine(note.text.slice(0, 1000)) : "(no prompt)";
}
