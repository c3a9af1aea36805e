// Words the answers to `search` and `why` as plain lines, for a person and a model alike.

import { shortId } from "../episode/ids.ts";
import type { StoredTurn } from "../episode/records.ts";
import type { EpisodeDetail, EpisodeSummary } from "../episode/views.ts";
import { count, keepStart, oneLine } from "../support/text.ts";
import { BadQuestion } from "./bad_question.ts";
import type { Origin } from "./views.ts";

/** Gives an episode's id, date and branch. A pulled one has its author with the branch. */
export function headingOf(
  { id, startedAt, branch, author }: EpisodeSummary,
): [string, string, string] {
  const by = author ? ` by ${oneLine(author)}` : "";
  return [shortId(id), startedAt.slice(0, 10), keepStart(oneLine(branch ?? "-"), 30) + by];
}

/**
 * Gives the turn of this number, counted from 1.
 * @throws {BadQuestion}
 */
export function turnOf({ turns }: EpisodeDetail, number: number): StoredTurn {
  const turn = turns[number - 1];
  if (turn) return turn;
  throw new BadQuestion(
    `There is no turn ${number}: the episode has ${count(turns.length, "turn")}.`,
  );
}

/** Gives what was asked and answered in a turn, each with its label. */
export function exchangeIn(
  { asked, said, answer, plan }: StoredTurn,
): [label: string, text: string][] {
  return [
    ["asked", asked ?? "(text not stored)"],
    ...said.map((
      { kind, text, question },
    ): [string, string] => [kind, question ? `${question} ${text}` : text]),
    ["answer", answer ?? plan?.text ?? "(none recorded)"],
  ];
}

/** Gives how sure an origin is and its reasons, each with its label. */
export function explanationOf(
  { certainty, evidence, turns, reasons }: Origin,
): [label: string, text: string][] {
  const quoted = new Set(reasons.map(({ turn }) => turn)).size;
  return [
    [certainty, evidence + (turns.length > quoted ? ` It took ${turns.length} turns.` : "")],
    ...reasons.flatMap(({ turn, field, excerpt }): [string, string][] =>
      field === "asked" ? [["turn", `${turn}`], [field, excerpt]] : [[field, excerpt]]
    ),
  ];
}
