// Searches the page's episodes as the person types. Words are read as `capture search --exact` reads
// them, but may stand anywhere in a word, since the last one is often not finished.

import { patternOf, piecesOf, runsOf } from "../../../recall/search/phrases.ts";
import { lowered, unmarked, wordsIn } from "../../../recall/search/words.ts";
import { remembered } from "../../../support/iterables.ts";
import { keepEnd, keepStart, literalPattern } from "../../../support/text.ts";
import type { PageEpisode } from "../../data.ts";

const PREPARED_AT_ONCE = 100;
const [BEFORE_MATCH, AFTER_MATCH] = [60, 160];

/** A word, or several that must follow each other. Its pattern finds it in folded text. */
export interface Term {
  pattern: RegExp;
}

const searchable = new Map<PageEpisode, string>();

/** Readies the episodes' text in small steps, so that the page answers meanwhile. */
export function prepareSearch(episodes: PageEpisode[]): void {
  if (episodes.length === 0) return;
  setTimeout(() => {
    episodes.slice(0, PREPARED_AT_ONCE).forEach(searchableText);
    prepareSearch(episodes.slice(PREPARED_AT_ONCE));
  });
}

export function termsOf(query = ""): Term[] {
  // The address may hold a longer query than the search box takes.
  const text = query.slice(0, 1000).replace(/^([^"]*(?:"[^"]*"[^"]*)*"[^"]*)$/, '$1"');
  const pieces = piecesOf(text);
  const runs = pieces.flatMap(({ typed, isQuoted }) => runsOf(wordsIn(typed), isQuoted))
    .filter((run) => run.length > 0);
  if (runs.length > 0) return runs.map((run) => ({ pattern: patternOf(run) }));
  const symbols = folded(pieces.map(({ typed }) => typed).join(" ")).trim();
  if (!/[^\s"“”„\p{M}]/u.test(symbols)) return [];
  return [{ pattern: new RegExp(literalPattern(symbols).replace(/\s+/g, "\\s+"), "g") }];
}

export function holdsAll(episode: PageEpisode, terms: Term[]): boolean {
  return terms.every(({ pattern }) => searchableText(episode).search(pattern) >= 0);
}

/** Gives the text around the first match, in the passage that has the most terms. */
export function excerptOf(episode: PageEpisode, terms: Term[]): string {
  let best = { text: "", places: [] as number[] };
  for (const text of shownTexts(episode)) {
    const plain = foldedInPlace(text);
    const places = terms.map(({ pattern }) => plain.search(pattern)).filter((at) => at >= 0);
    if (places.length > best.places.length) best = { text, places };
    if (places.length === terms.length) break;
  }
  const at = Math.min(...best.places);
  const before = keepEnd(best.text.slice(0, at), BEFORE_MATCH).replace(/^…\S{1,20} /, "… ");
  return before + keepStart(best.text.slice(at), AFTER_MATCH);
}

/** Splits `text` so that every second part is a match. */
export function splitAtMatches(text: string, terms: Term[]): string[] {
  if (terms.length === 0) return [text];
  const anyTerm = new RegExp(`(${terms.map(({ pattern }) => pattern.source).join("|")})`, "u");
  let at = 0;
  return foldedInPlace(text).split(anyTerm).map(({ length }) => text.slice(at, at += length));
}

function searchableText(episode: PageEpisode): string {
  // The letter between them keeps a phrase from running on from one passage into the next.
  return remembered(searchable, episode, () => shownTexts(episode).map(folded).join("\nX\n"));
}

function folded(text: string): string {
  return lowered(unmarked(text));
}

/** Leaves the characters whose plain form is longer, such as a ligature, so that no place moves. */
function foldedInPlace(text: string): string {
  return text.replace(/[A-Z]+|\P{ASCII}/gu, (part) => {
    const plain = folded(part);
    return plain.length === part.length ? plain : part;
  });
}

function shownTexts(episode: PageEpisode): string[] {
  const { title, turns, notes, tasks, commits, files, pullRequests, failedChecks, id } = episode;
  return [
    ...turns.flatMap(({ asked, said, plan, answer }) => [
      asked,
      ...said.flatMap(({ question, text }) => [question, text]),
      answer,
      plan?.text,
    ]),
    title,
    ...[...notes, ...tasks].map(({ text }) => text),
    ...commits.map(({ hash, subject }) => `${hash} ${subject}`),
    ...files,
    ...pullRequests,
    ...[...turns.flatMap(({ commands }) => commands), ...failedChecks].map(({ command }) =>
      command
    ),
    ...failedChecks.map(({ output }) => output),
    episode.branch,
    id,
  ].flatMap((text) => text || []);
}
