// Lays out what a search found, for a person and a model alike: the best hit's request and the passage
// that answers, a little of the next ones, and titles for the rest.

import { keepStart, oneLine } from "../../support/text.ts";
import { headingOf } from "../lines.ts";
import { bestOf } from "./reason.ts";
import type { Finding } from "./search.ts";
import type { Sentence } from "./sentences.ts";

/** The characters of each hit's passage. With the headings, the first five fill one screen. */
const PASSAGE_LENGTHS = [1000, 400, 250];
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
  return findings.map(({ hit, sentences, mending }, place) => {
    const [id, date, branch] = headingOf(hit);
    const { turn } = sentences[0]!;
    const length = PASSAGE_LENGTHS[place];
    const title = keepStart(oneLine(hit.title ?? hit.matches[0]?.excerpt ?? ""), TITLE_LENGTH);
    return {
      id,
      project: hit.project,
      turn: turn > 0 ? `turn ${turn}` : "",
      date,
      branch,
      title: hit.weak ? `(weak) ${title}` : title,
      quotes: length === undefined ? [] : [
        ...quotesOf(sentences, length, place === 0),
        ...mending ? mendingQuote(mending, length / 2) : [],
      ],
    };
  });
}

function quotesOf(sentences: Sentence[], length: number, isBest: boolean): Entry["quotes"] {
  const request = sentences.filter(({ field }) => field === "prompt");
  const rest = sentences.filter(({ field }) => field !== "prompt" && field !== "title");
  const quotes = isBest
    ? [...bestOf(request, rest.length > 0 ? REQUEST_LENGTH : length), ...bestOf(rest, length)]
    : bestOf([...request, ...rest], length);
  return quotes.map(([field, text]) => [field === "prompt" ? "asked" : field, text]);
}

function mendingQuote(sentences: Sentence[], length: number): Entry["quotes"] {
  const [[, answer = ""] = []] = bestOf(
    sentences.filter(({ field }) => field === "answer"),
    length,
  );
  return [["mended", `in turn ${sentences[0]?.turn}. ${answer}`.trim()]];
}
