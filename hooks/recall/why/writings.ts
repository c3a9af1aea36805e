// Compares lines with the fingerprints that episodes have stored.

import { flatTurnsOf } from "../../episode/conversation.ts";
import type { Episode } from "../../episode/episode.ts";
import { FINGERPRINT_LENGTH, fingerprintsOf } from "../../support/fingerprints.ts";
import { remembered } from "../../support/iterables.ts";
import { turnsWhere } from "./origin.ts";

/** A line this short, such as a brace or a blank, says nothing of who wrote it. */
export const LONGEST_TRIVIAL = 3;
/** So many neighbours on each side of a line are compared. */
const REACH = 4;

/** The lines that one turn, or one episode's commands, added to one file. */
export interface Writing {
  episode: Episode;
  path: string;
  /** The turn's place, in a list. It is empty if no command of the episode names the file. */
  turns: number[];
  atMs: number;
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

/** Lists an episode's writings in the files that pass `wanted`. */
export function writingsOf(episode: Episode, wanted: (path: string) => boolean): Writing[] {
  const { fingerprints = [], opened } = episode;
  const byTools = flatTurnsOf(episode).flatMap(({ at, fingerprints = [] }, place) =>
    fingerprints.map((file) => ({ ...file, at, turns: [place], byTool: true }))
  );
  const byCommands = fingerprints.map(({ turnAt, ...file }) => ({
    ...file,
    at: opened.at,
    turns: turnsWhere(episode, ({ at }) => at === turnAt),
    byTool: false,
  }));
  return [...byTools, ...byCommands].filter(({ path }) => wanted(path)).map((
    { lines, at, ...rest },
  ) => ({ ...rest, episode, atMs: Date.parse(at), fingerprints: split(lines) }));
}

/**
 * Counts the neighbours of line `index` that the writing has beside it too, trivial ones aside. It is
 * `undefined` if the writing does not have the line.
 */
export function neighboursIn(writing: Writing, lines: Lines, index: number): number | undefined {
  writing.places ??= placesOf(writing.fingerprints);
  const counts = writing.places.get(lines.fingerprints[index] ?? "")?.map((place) => {
    let count = 0;
    for (const direction of [-1, 1]) {
      for (let step = direction; Math.abs(step) <= REACH; step += direction) {
        const text = lines.texts[index + step];
        if (text === undefined) break;
        if (writing.fingerprints[place + step] !== lines.fingerprints[index + step]) break;
        if (text.length > LONGEST_TRIVIAL) count++;
      }
    }
    return count;
  });
  return counts?.reduce((most, count) => Math.max(most, count));
}

function placesOf(fingerprints: string[]): Map<string, number[]> {
  const places = new Map<string, number[]>();
  fingerprints.forEach((each, place) => remembered(places, each, () => []).push(place));
  return places;
}

function split(fingerprints: string): string[] {
  return fingerprints.match(new RegExp(`.{${FINGERPRINT_LENGTH}}`, "g")) ?? [];
}
