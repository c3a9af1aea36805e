import type { Episode } from "../../episode/episode.ts";
import { shortId } from "../../episode/ids.ts";
import { summaryOf } from "../../episode/views.ts";
import { type EpisodeFilter, episodesOf, type Workspace } from "../../store/mod.ts";
import { take } from "../../support/iterables.ts";
import { count, keepStart, oneLine } from "../../support/text.ts";
import { ago } from "../../support/time.ts";
import { PROVIDERS } from "../../timeouts.ts";
import type { Command } from "../command.ts";
import { type Cell, table } from "../terminal.ts";

const PAGE = 20;

export const log: Command = {
  summary: "List episodes, newest first",
  flags: {
    limit: { value: "count", short: "n", help: `how many (default: ${PAGE})` },
    all: { help: "no limit" },
    branch: { value: "name", help: "only this branch" },
    provider: { value: "name", help: "only this provider" },
  },

  run({ args, workspace, paint }) {
    const limit = args.positive("limit") ?? (args.has("all") ? Infinity : PAGE);
    const filter = {
      branch: args.last("branch"),
      provider: args.chosen("provider", [...PROVIDERS, "manual"]).at(-1),
    };
    const entries = take(entriesOf(workspace, filter), limit);
    const none = filter.branch ?? filter.provider
      ? "No episode matches."
      : "No episode has been recorded here yet.";
    return {
      json: entries.map(({ summary }) => summary),
      lines: entries.length > 0 ? table(entries.map(({ row }) => row), paint) : [none],
    };
  },
};

/** Keeps only each episode's summary and row, so that `--all` fits in memory. */
function* entriesOf(workspace: Workspace, filter: EpisodeFilter) {
  for (const episode of episodesOf(workspace.store, filter)) {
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
    ];
    yield { summary, row };
  }
}

function untitled({ prompts, notes: [note] }: Episode): string {
  if (prompts.length > 0) return "(text not stored)";
  return note ? oneLine(note.text.slice(0, 1000)) : "(no prompt)";
}
