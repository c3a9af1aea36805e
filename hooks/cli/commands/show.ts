import { shortId } from "../../episode/ids.ts";
import type { Continuation, StoredTurn } from "../../episode/records.ts";
import { detailOf, type EpisodeDetail } from "../../episode/views.ts";
import { turnOf } from "../../recall/lines.ts";
import { episodeOrMaker } from "../../recall/why/why.ts";
import { withTitleSoFar } from "../../recording/continuation.ts";
import { count, oneLine, visible } from "../../support/text.ts";
import { type Clock, dated, duration } from "../../support/time.ts";
import { type Command, episodeReference } from "../command.ts";
import { bar, type Cell, type Paint, quoted, table } from "../terminal.ts";
import { turnLines } from "../turn_views.ts";

export const show: Command = {
  summary: "Show one episode",
  operands: "<id | last | commit>",
  flags: { turn: { value: "number", help: "only this turn, counted from 1" } },
  readsHistory: true,

  async run({ args, workspace, paint }) {
    const found = await episodeOrMaker(workspace, episodeReference(args));
    const episode = withTitleSoFar(detailOf(found, workspace), workspace, found);
    const heading = paint("yellow", `episode ${episode.id}`);
    const numbered = (turn: StoredTurn, number: number) => [
      paint("bold", `Turn ${number} of ${episode.turns.length}`),
      ...turnLines(turn, paint),
    ];
    const number = args.positive("turn");
    if (number !== undefined) {
      const turn = turnOf(episode, number);
      const facts = factLines(episode, paint, workspace.clock);
      return {
        json: { ...episode, turns: [turn], prompts: promptsOf(episode, number) },
        lines: [heading, ...facts, "", ...numbered(turn, number)],
      };
    }
    const sections: [string, string[]][] = [
      ["Notes", episode.notes.flatMap(timed)],
      ["Turns", episode.turns.flatMap((turn, place) => numbered(turn, place + 1))],
      ...(episode.continuation ? continuationSections(episode, episode.continuation) : []),
      ["Checkpoints", checkpointLines(episode)],
      ["End hook", endLines(episode, paint)],
      [
        "Failures",
        episode.failures.flatMap(({ step, kind, detail }) =>
          quoted(`${step}: ${kind} (${detail})`)
        ),
      ],
    ];
    const body = sections.flatMap(([title, lines]) =>
      lines.length > 0 ? ["", paint("bold", title), ...lines] : []
    );
    return {
      json: episode,
      lines: [
        heading,
        ...factLines(episode, paint, workspace.clock),
        ...body,
      ],
    };
  },
};

/** A hook gets a prompt a moment before the transcript has it, so the words tell its turn. */
function promptsOf({ prompts, turns }: EpisodeDetail, number: number): EpisodeDetail["prompts"] {
  const { asked, said } = turns[number - 1]!;
  const starts = [asked ?? "", ...said.map(({ text }) => text)].filter(Boolean).map((text) =>
    text.slice(0, 200)
  );
  return prompts.filter(({ text }) => starts.some((start) => text.includes(start)));
}

function factLines(episode: EpisodeDetail, paint: Paint, clock: Clock): string[] {
  const { outcome, reason, endedAt, previous, continuation } = episode;
  const tokens = continuation?.tokens;
  const facts = {
    Title: episode.title,
    Author: episode.author && `${episode.author}, in another clone`,
    Provider: episode.provider,
    Session: episode.session,
    "To resume": episode.resumeCommand,
    Resumes: previous && shortId(previous),
    Worktree: episode.worktree,
    Branch: episode.branch,
    Started: dated(episode.startedAt, clock),
    State: endedAt
      ? `closed, ${outcome}${reason ? ` (${reason})` : ""} ${dated(endedAt, clock)}`
      : "open",
    Model: continuation?.model,
    Tokens: tokens && `${tokens.input} in, ${tokens.output} out`,
    Transcript: continuation?.transcript.truncated
      ? "only its end was read"
      : continuation?.transcript.status,
  };
  return table(
    Object.entries(facts).flatMap(([name, value]) => value ? [[`${name}:`, visible(value)]] : []),
    paint,
  );
}

function timed({ at, text }: { at: string; text: string }): string[] {
  const [first = "", ...rest] = quoted(text || "(text not stored)", " ".repeat(12));
  return [`  ${at.slice(11, 19)}  ${first.trimStart()}`, ...rest];
}

function continuationSections(
  { turns }: EpisodeDetail,
  continuation: Continuation,
): [string, string[]][] {
  const { tasks, failedCommands, lastAnswer, files, fileCount, commits, commitCount, summary } =
    continuation;
  const listed = (items: string[], total: number) =>
    [...items, ...(total > items.length ? [`and ${total - items.length} more`] : [])].map((item) =>
      `  ${visible(item)}`
    );
  return [
    [
      "Unfinished tasks",
      tasks.map(({ text, status }) => `  [${visible(status.replace("_", " "))}] ${oneLine(text)}`),
    ],
    [
      "Checks whose last run failed",
      failedCommands.flatMap(({ command, exitCode, output }) => [
        ...quoted(`$ ${command}  (${exitCode < 0 ? "no exit code" : `exit ${exitCode}`})`),
        ...(output ? quoted(output, "    ") : []),
      ]),
    ],
    ["Last answer", lastAnswer && !turns.some(({ answer }) => answer) ? quoted(lastAnswer) : []],
    ["Files changed", listed(files, fileCount)],
    [
      "Commits",
      listed(commits.map(({ hash, subject }) => `${hash.slice(0, 7)} ${subject}`), commitCount),
    ],
    ["The client's summary", summary ? quoted(summary) : []],
  ];
}

function checkpointLines({ checkpoints }: EpisodeDetail): string[] {
  return checkpoints.map(({ at, trigger, branch, head, commitCount, fileCount }) =>
    visible(
      `  ${at.slice(11, 19)}  ${trigger}: ${branch ?? "detached"} at ${
        head?.slice(0, 7) ?? "no commit"
      }, ` +
        `${count(commitCount, "commit")}, ${count(fileCount, "file")} changed`,
    )
  );
}

function endLines({ end }: EpisodeDetail, paint: Paint): string[] {
  if (!end) return [];
  const { steps, budgetMs } = end;
  const row = (
    name: string,
    startMs: number,
    ms: number,
    note: Cell = "",
  ): Cell[] => [`  ${visible(name)}`, bar(startMs, ms, budgetMs), duration(ms).padStart(6), note];
  return table([
    row("start and close", 0, steps[0]?.startMs ?? 0),
    ...steps.map(({ step, startMs, ms, status }) =>
      row(step, startMs, ms, [status === "done" ? "green" : "red", visible(status)])
    ),
    row(
      "total",
      0,
      end.ms,
      visible(
        `of a ${duration(budgetMs)} budget (${end.budgetSetBy}), ${
          duration(end.reserveMs)
        } of it kept in reserve`,
      ),
    ),
  ], paint);
}
