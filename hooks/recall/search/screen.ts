// Lays out what a search found, for a person and a model alike: the best hit's request and the passage
// that answers, a little of the next ones, and titles for the rest.

import { keepStart, oneLine } from "../../support/text.ts";
import { headingOf } from "../lines.ts";
import type { Field } from "./passages.ts";
import { quotesOf, type Source } from "./reason.ts";
import type { Finding } from "./finding.ts";

/** The most characters of the first hits' passages. With their headings, they fill one screen. */
const PASSAGE_LENGTHS = [1650, 600, 250];
/** A hit with less of the question than this gets only enough to show why it is there. */
const FAINT = 0.25;
const FAINT_LENGTHS = [300];
const REQUEST_LENGTH = 240;
const TITLE_LENGTH = 80;

export interface Entry {
  id: string;
  project?: string;
  /** As in `turn 3`, or empty if no turn has the words. */
  turn: string;
  date: string;
  branch: string;
  /** It begins with `(weak)` if the hit is. */
  title: string;
  quotes: [label: string, text: string][];
}

export function entriesOf(findings: Finding[]): Entry[] {
  return findings.map((finding, place) => {
    const { hit, turn } = finding;
    const [id, date, branch] = headingOf(hit);
    const length = (hit.weak && finding.coverage < FAINT ? FAINT_LENGTHS : PASSAGE_LENGTHS)[place];
    const title = keepStart(oneLine(hit.title ?? hit.matches[0]?.excerpt ?? ""), TITLE_LENGTH);
    return {
      id,
      project: hit.project,
      turn: turn > 0 ? `turn ${turn}` : "",
      date,
      branch,
      title: hit.weak ? `(weak) ${title}` : title,
      quotes: length ? labelledQuotes(finding, length, place === 0) : [],
    };
  });
}

function labelledQuotes(finding: Finding, length: number, withRequest: boolean): Entry["quotes"] {
  const [best, ...others] = finding.sources() as [Source, ...Source[]];
  const part = (isIn: (field: Field) => boolean) => ({
    ...best,
    sentences: best.sentences.filter(({ field }) => field !== "title" && isIn(field)),
  });
  const request = part((field) => withRequest && field === "prompt");
  const rest = part((field) => !withRequest || field !== "prompt");
  const quotes = [...quotesOf([request], REQUEST_LENGTH), ...quotesOf([rest, ...others], length)];
  return quotes.map(({ turn, field, text }) => {
    const label = field === "prompt" ? "asked" : field;
    if (turn === finding.turn) return [label, text];
    return [label, `(turn ${turn}${turn === finding.mendedIn ? ", where it passed" : ""}) ${text}`];
  });
}
