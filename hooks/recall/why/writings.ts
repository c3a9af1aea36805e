// Compares lines with the fingerprints that episodes have stored.

import { conversationOf } from "../../episode/conversation.ts";
import type { Episode } from "../../episode/episode.ts";
import { FINGERPRINT_LENGTH, fingerprintsOf } from "../../support/fingerprints.ts";
import { remembered } from "../../support/iterables.ts";

/** A line this short, such as a brace or a blank, says nothing of who wrote it. */
const LONGEST_TRIVIAL = 3;
/** So many neighbours on each side of a line are compared. */
const REACH = 12;
const FINGERPRINT = new RegExp(`.{${FINGERPRINT_LENGTH}}`, "g");

/** The lines that one turn, or one episode's commands, added to one file. */
export interface Writing {
  episode: Episode;
  path: string;
  /** The turn's place, in a list. It is empty if no command of the episode names the file. */
  turns: number[];
  /** The lines were written between these times. */
  fromMs: number;
  untilMs: number;
  byTool: boolean;
  fingerprints: string[];
  /** Where each fingerprint stands among them. It is worked out when it is first needed. */
  places?: Map<string, number[]>;
}

/** Bare lines, with their fingerprints. */
export interface Lines {
  texts: string[];
  fingerprints: string[];
}

export function linesOf(texts: string[]): Lines {
  return { texts, fingerprints: split(fingerprintsOf(texts)) };
}

export function isTelling(text = ""): boolean {
  return text.length > LONGEST_TRIVIAL;
}

export function split(fingerprints: string): string[] {
  return fingerprints.match(FINGERPRINT) ?? [];
}

/** Lists an episode's writings in the files that pass `wanted`. */
export function writingsOf(episode: Episode, wanted: (path: string) => boolean): Writing[] {
  const { fingerprints = [], opened, lastSeenAt } = episode;
  const turns = conversationOf(episode);
  const byTools = turns.flatMap(({ deeds }, place) => {
    const files = new Map<string, Writing>();
    for (const deed of deeds) {
      if (deed.kind !== "edit" || deed.fingerprints === undefined || !wanted(deed.path)) continue;
      const { path } = deed;
      const ms = Date.parse(deed.at);
      const earlier = files.get(path);
      files.set(path, {
        episode,
        path,
        turns: [place],
        fromMs: earlier?.fromMs ?? ms,
        untilMs: ms,
        byTool: true,
        fingerprints: [...earlier?.fingerprints ?? [], ...split(deed.fingerprints)],
      });
    }
    return [...files.values()];
  });
  const byCommands = fingerprints.filter(({ path }) => wanted(path)).map((file): Writing => ({
    episode,
    path: file.path,
    turns: turns.flatMap(({ at }, place) => at === file.turnAt ? place : []),
    fromMs: Date.parse(opened.at),
    untilMs: Date.parse(lastSeenAt),
    byTool: false,
    fingerprints: split(file.lines),
  }));
  return [...byTools, ...byCommands];
}

/** Counts the neighbours of line `index` that the writing has beside `place`, trivial ones aside. */
export function neighboursAt(writing: Writing, place: number, lines: Lines, index: number): number {
  let count = 0;
  for (const direction of [-1, 1]) {
    for (let step = direction; Math.abs(step) <= REACH; step += direction) {
      const text = lines.texts[index + step];
      if (text === undefined) break;
      if (writing.fingerprints[place + step] !== lines.fingerprints[index + step]) break;
      if (isTelling(text)) count++;
    }
  }
  return count;
}

/** Lists the places at which the writing has line `index`, the one with most neighbours first. Only the first `most` are tried. */
export function alignments(writing: Writing, lines: Lines, index: number, most = Infinity) {
  writing.places ??= placesOf(writing.fingerprints);
  return (writing.places.get(lines.fingerprints[index] ?? "") ?? []).slice(0, most)
    .map((place) => ({ place, neighbours: neighboursAt(writing, place, lines, index) }))
    .sort((a, b) => b.neighbours - a.neighbours);
}

/** Counts the neighbours at the best of those places. It is -1 if the writing lacks the line. */
export function neighboursIn(writing: Writing, lines: Lines, index: number, most?: number): number {
  return alignments(writing, lines, index, most)[0]?.neighbours ?? -1;
}

function placesOf(fingerprints: string[]): Map<string, number[]> {
  const places = new Map<string, number[]>();
  fingerprints.forEach((each, place) => remembered(places, each, () => []).push(place));
  return places;
}
