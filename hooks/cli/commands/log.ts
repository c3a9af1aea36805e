import type { Episode } from "../../episode/episode.ts";
import { shortId } from "../../episode/ids.ts";
import { LONGEST_TITLE } from "../../episode/title.ts";
import { type EpisodeSummary, summaryOf } from "../../episode/views.ts";
import { type Filter, filteredEpisodes } from "../../recall/filter.ts";
import type { Asker } from "../../recall/search/indexer.ts";
import { withTitleSoFar } from "../../recording/continuation.ts";
import { count, keepStart, oneLine } from "../../support/text.ts";
import { ago } from "../../support/time.ts";
import type { Command } from "../command.ts";
import { askProjects, EVERYWHERE_FLAG, typedFolder } from "../everywhere.ts";
import { FILTER_FLAGS, filterOf } from "../filter_flags.ts";
import { type Cell, table } from "../terminal.ts";

const PAGE = 20;

export const log: Command = {
  summary: "List episodes, newest first",
  flags: {
    limit: { value: "count", short: "n", help: `how many (default: ${PAGE})` },
    ...FILTER_FLAGS,
    ...EVERYWHERE_FLAG,
  },
  readsHistory: true,

  async run(invocation) {
    const { args, paint, program } = invocation;
    const limit = args.positive("limit") ?? (args.has("all") ? Infinity : PAGE);
    let entries: Entry[] = [];
    await askProjects(invocation, (each, project) => {
      const own: Entry[] = [];
      // What is older than a full page of other projects' episodes need not be read.
      const oldest = entries[limit - 1]?.summary.startedAt ?? "";
      for (const entry of entriesOf(each.workspace, filterOf(each), project)) {
        if (entry.summary.startedAt < oldest || own.push(entry) >= limit) break;
      }
      entries = entries.length === 0 ? own : [...entries, ...own]
        .sort((a, b) => b.summary.startedAt.localeCompare(a.summary.startedAt)).slice(0, limit);
    });
    const isEverywhere = args.has("everywhere");
    const none = Object.keys(FILTER_FLAGS).some((name) => args.last(name))
      ? "No episode matches."
      : `No episode has been recorded ${isEverywhere ? "in any project" : "here"} yet.`;
    return {
      json: entries.map(({ summary }) => summary),
      lines: entries.length > 0 ? table(entries.map(({ row }) => row), paint) : [none],
      aside: isEverywhere && entries.length > 0 && !args.has("json")
        ? `To read one: ${program} -C <project> show <id>`
        : undefined,
    };
  },
};

interface Entry {
  summary: EpisodeSummary & { project?: string };
  row: Cell[];
}

/** Keeps only each episode's summary and row, so that `--all` fits in memory. */
function* entriesOf(workspace: Asker, filter: Filter, project?: string): Generator<Entry> {
  for (const episode of filteredEpisodes(workspace, filter)) {
    const summary = withTitleSoFar(summaryOf(episode, workspace), workspace, episode);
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
      ...project ? [typedFolder(project)] : [],
      oneLine(provider),
      ["cyan", keepStart(oneLine(branch ?? "-"), 30)],
      mark + noted + keepStart(summary.title ?? untitled(episode), LONGEST_TITLE),
      ["dim", oneLine(summary.author ?? "")],
    ];
    yield { summary: { ...summary, project }, row };
  }
}

function untitled({ prompts, notes: [note] }: Episode): string {
  if (prompts.length > 0) return "(text not stored)";
  return note ? oneLine(note.text.slice(0, 1000)) : "(no prompt)";
}
