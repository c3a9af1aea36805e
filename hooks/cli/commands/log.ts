import { type Episode, shortId } from "../../episodes/episode.ts";
import { episodesOf, take } from "../../episodes/history.ts";
import { summaryOf } from "../../episodes/views.ts";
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

  run({ args, store, paint }) {
    const limit = args.positive("limit") ?? (args.has("all") ? Infinity : PAGE);
    const filter = {
      branch: args.last("branch"),
      provider: args.chosen("provider", [...PROVIDERS, "manual"]).at(-1),
    };
    const entries = take(entriesOf(episodesOf(store, filter)), limit);
    const none = filter.branch ?? filter.provider
      ? "No episode matches."
      : "No episode has been recorded here yet.";
    return {
      json: entries.map(({ summary }) => summary),
      lines: entries.length > 0 ? table(entries.map(({ row }) => row), paint) : [none],
    };
  },
};

/** Each episode is let go once it is summed up, so that `--all` fits in memory. */
function* entriesOf(episodes: Iterable<Episode>) {
  for (const episode of episodes) {
    const summary = summaryOf(episode);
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
      ["dim", ago(startedAt)],
      oneLine(provider),
      ["cyan", keepStart(oneLine(branch ?? "-"), 30)],
      mark + noted + keepStart(oneLine(firstWords(episode).slice(0, 1000)), 72),
    ];
    yield { summary, row };
  }
}

function firstWords({ prompts: [prompt], continuation, notes: [note] }: Episode): string {
  if (prompt) return prompt.text || "(text not stored)";
  return continuation?.goal ?? note?.text ?? "(no prompt)";
}
