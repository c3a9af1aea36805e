import * as z from "zod";
import { shortId } from "../../episode/ids.ts";
import { detailOf } from "../../episode/views.ts";
import { BadQuestion } from "../../recall/bad_question.ts";
import { turnOf } from "../../recall/lines.ts";
import { episodeOrMaker } from "../../recall/why/why.ts";
import { withTitleSoFar } from "../../recording/continuation.ts";
import { count } from "../../support/text.ts";
import { episodeLines, turnLines } from "../episode_views.ts";
import { projectNamed } from "../everywhere.ts";
import { fenced } from "../../briefing/fence.ts";
import { fitted, pagesOf } from "../results.ts";
import { defineTool, READ_ONLY } from "../tool.ts";

export const show = defineTool({
  title: "Show an earlier session",
  description: "Read one episode: its notes, open tasks, files, commits and numbered turns. " +
    "A long one is shortened and comes in pages; `turn` gives any one turn whole.",
  inputSchema: z.object({
    id: z.string().min(1).describe("An episode's id or its start, `last`, or a commit"),
    turn: z.int().min(1).optional().describe("Only this turn, counted from 1"),
    project: z.string().optional().describe("Another project's folder, as `search` named it"),
    page: z.int().min(1).optional().describe("The page of a long result (default: 1)"),
  }),
  annotations: READ_ONLY,

  async run({ id, project, turn, page = 1 }, { workspace: own }) {
    const workspace = projectNamed(own, project);
    const found = await episodeOrMaker(workspace, id);
    const episode = withTitleSoFar(detailOf(found, workspace), workspace, found);
    const { turns } = episode;
    if (turn !== undefined) turnOf(episode, turn);
    const { lines, width } = turn === undefined
      ? fitted((each) => episodeLines(episode, each))
      : { lines: turnLines(turns, turn, Infinity), width: Infinity };
    const pages = pagesOf(lines);
    const text = pages[page - 1];
    if (text === undefined) {
      throw new BadQuestion(
        `There is no page ${page}: the result has ${count(pages.length, "page")}.`,
      );
    }
    const call = (more: object) =>
      JSON.stringify({ id: shortId(episode.id), project, turn, ...more });
    const advice = [
      pages.length > 1 && `Page ${page} of ${pages.length}.`,
      page < pages.length && `For the next, call \`show\` with ${call({ page: page + 1 })}.`,
      width < Infinity && turns.length > 0 &&
      `Shortened to fit. To read a turn whole, call \`show\` with ${
        call({ turn: turns.length })
      }, or any turn from 1.`,
    ];
    return fenced([text], advice.filter(Boolean).join(" "));
  },
});
