import { type Episode, shortId } from "../../episodes/episode.ts";
import { episodesOf, take } from "../../episodes/history.ts";
import { type EpisodeSummary, summaryOf } from "../../episodes/views.ts";
import { keepEnd, keepStart, oneLine } from "../../support/text.ts";
import { ago } from "../../support/time.ts";
import { UsageError } from "../arguments.ts";
import type { Command } from "../command.ts";
import { type Cell, table } from "../terminal.ts";

interface Hit extends EpisodeSummary {
  matches: { field: string; excerpt: string }[];
}

export const search: Command = {
  summary: "Find text in prompts, notes and continuations, in any case",
  operands: "<text>",
  flags: {
    limit: { value: "count", short: "n", help: "at most this many episodes (default: all)" },
  },

  run({ args, store, paint }) {
    const wanted = args.words.join(" ").trim();
    if (wanted === "") throw new UsageError("Say what to find, as in: capture search login bug");
    const literal = wanted.normalize().replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(
      /\s+/g,
      "\\s+",
    );
    const hits = take(
      hitsIn(episodesOf(store), new RegExp(literal, "iu")),
      args.positive("limit") ?? Infinity,
    );
    const rows = hits.flatMap(({ id, startedAt, matches }) =>
      matches.map((
        { field, excerpt },
      ): Cell[] => [
        ["yellow", shortId(id)],
        ["dim", ago(startedAt)],
        ["cyan", field],
        oneLine(excerpt),
      ])
    );
    return { json: hits, lines: rows.length > 0 ? table(rows, paint) : ["Nothing matches."] };
  },
};

function* hitsIn(episodes: Iterable<Episode>, pattern: RegExp): Generator<Hit> {
  for (const episode of episodes) {
    const matches = Object.entries(textsOf(episode)).flatMap(([field, texts]) =>
      texts.flatMap((raw) => {
        const text = raw?.normalize() ?? "";
        const at = text.search(pattern);
        return at < 0
          ? []
          : [{ field, excerpt: keepEnd(text.slice(0, at), 30) + keepStart(text.slice(at), 70) }];
      })
    );
    if (matches.length > 0) yield { ...summaryOf(episode), matches };
  }
}

function textsOf(
  { prompts, notes, continuation }: Episode,
): Record<string, (string | null | undefined)[]> {
  return {
    prompt: prompts.length > 0
      ? prompts.map(({ text }) => text)
      : [continuation?.goal, ...continuation?.latestPrompts ?? []],
    note: notes.map(({ text }) => text),
    answer: [continuation?.lastAnswer],
    summary: [continuation?.summary],
    task: continuation?.tasks.map(({ text }) => text) ?? [],
    command: continuation?.failedCommands.map(({ command, output }) => `${command}: ${output}`) ??
      [],
    file: continuation?.files ?? [],
    commit: continuation?.commits.map(({ hash, subject }) => `${hash} ${subject}`) ?? [],
  };
}
