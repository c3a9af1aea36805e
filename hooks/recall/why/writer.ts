// Finds the turn that wrote a line, by the line's fingerprint.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Episode } from "../../episode/episode.ts";
import { storedFingerprints } from "../../redaction/stored_text.ts";
import { bareLines, fingerprintsOf } from "../../support/fingerprints.ts";
import type { Certainty } from "../views.ts";
import { madeIn } from "./maker.ts";
import { type Claim, latestMs, SLACK_MS, strengthOf, wasNamed } from "./origin.ts";
import { nearest, type Subject } from "./subject.ts";
import {
  alignments,
  isTelling,
  neighboursAt,
  neighboursIn,
  split,
  type Writing,
  writingsOf,
} from "./writings.ts";

/** With this many of its neighbours, a line is no chance likeness. */
const ENOUGH_NEIGHBOURS = 2;
/** A better match is sought in so many episodes that have the line, or after a likely one. */
const MOST_TRIED = 20;
/** A formatter breaks a line into at most so many. */
const MAX_JOINED = 12;
/** A longer line has too many parts: one would match by chance. */
const MAX_TOKENS = 80;

interface Match {
  writing: Writing;
  neighbours: number;
  /** The episode made the line's commit. */
  isMaker: boolean;
}

/** Finds the writing that has the whole line, in this file. */
export function byWholeLine(subject: Subject): Claim | undefined {
  const { candidates, lines, index, isUnique } = subject;
  // A line that is not unique counts only along with a neighbour.
  const marks = isUnique ? [index] : nearest(subject, isTelling);
  const wanted = new Set(marks.flatMap((at) => lines.fingerprints[at] ?? []));
  const rated: { claim: Claim; merits: number[] }[] = [];
  let left = MOST_TRIED;
  for (const { id, fingerprints } of candidates.fingerprints(subject.previousMs)) {
    const episode = fingerprints.some((each) => wanted.has(each)) && candidates.read(id);
    for (const match of episode ? matchesIn(episode, subject) : []) {
      const claim = rate(match, subject);
      const { writing: { byTool, fromMs }, neighbours, isMaker } = match;
      // The first of these that differs decides. Of two turns that wrote it, the later one's stayed.
      const merits = [
        strengthOf(claim),
        +byTool,
        isUnique ? 0 : neighbours,
        +isMaker,
        byTool ? fromMs : -fromMs,
      ];
      rated.push({ claim, merits });
    }
    const has = (certainty: Certainty) => rated.some(({ claim }) => claim.certainty === certainty);
    if (has("certain") || ((episode || has("likely")) && --left === 0)) break;
  }
  return rated.sort((a, b) =>
    a.merits.map((merit, at) => (b.merits[at] ?? 0) - merit).find(Boolean) ?? 0
  )[0]?.claim;
}

/** A line with a password has the fingerprint of its redacted form, which fits any password. */
export function byRedactedLine(subject: Subject): Claim | undefined {
  const { written, lines, index } = subject;
  const stored = storedFingerprints({ after: written[index] });
  if (!stored || stored === lines.fingerprints[index]) return undefined;
  const fingerprints = lines.fingerprints.with(index, stored);
  const claim = byWholeLine({ ...subject, lines: { ...lines, fingerprints } });
  return claim?.certainty === "certain"
    ? {
      ...claim,
      certainty: "likely",
      evidence: "The model wrote this line, with this or another secret.",
    }
    : claim;
}

/** Finds the line and its neighbours in a file that is gone, whose rename git does not know. */
export function byMove(subject: Subject): Claim | undefined {
  const { root, candidates, lines, index, paths } = subject;
  const isGone = (path: string) => !paths.includes(path) && !existsSync(join(root, path));
  const writing = candidates.latest().flatMap((episode) => writingsOf(episode, isGone).reverse())
    .find((each) =>
      isInTime(each, subject) && neighboursIn(each, lines, index) >= ENOUGH_NEIGHBOURS
    );
  return writing &&
    claimOf(writing, "likely", `It wrote this line and those around it in ${writing.path}.`);
}

/**
 * Finds a writing that has a part of the line, or the line joined to its neighbours. An edit may
 * replace less than a line, and a formatter may break or join lines before they are committed.
 */
export function byPart(subject: Subject): Claim | undefined {
  const { candidates, written, lines, index } = subject;
  const tokens = written[index]?.match(/[\p{L}\p{N}_]+|\S/gu) ?? [];
  const parts = tokens.length > MAX_TOKENS
    ? []
    : runsOf(tokens.map((token) => bareLines(token).join("")));
  const joined = runsOf(
    lines.texts.slice(Math.max(0, index - MAX_JOINED), index + MAX_JOINED),
    Math.min(index, MAX_JOINED),
  );
  const fingerprints = (texts: string[]) => {
    // What is a whole line of the file was written for that line.
    const whole = new Set(lines.texts);
    return split(fingerprintsOf(texts.filter((text) => isTelling(text) && !whole.has(text))));
  };
  const [ofParts, ofJoined] = [new Set(fingerprints(parts)), new Set(fingerprints(joined))];
  for (const episode of candidates.near()) {
    for (const writing of ownWritings(episode, subject).filter(({ byTool }) => byTool).reverse()) {
      const has = (wanted: Set<string>) => writing.fingerprints.some((each) => wanted.has(each));
      const evidence = has(ofJoined)
        ? "The model wrote this in this turn, as a part of a longer line."
        : has(ofParts) && "The model wrote a part of this line in this turn.";
      if (evidence && (isMaker(episode, subject) || writing.untilMs >= subject.previousMs)) {
        return claimOf(writing, "likely", evidence);
      }
    }
  }
}

/** Joins every run of the pieces or, with `through`, every run that has the piece at that place. */
function runsOf(pieces: string[], through?: number): string[] {
  return pieces.flatMap((_, from) =>
    pieces.flatMap((_, last) =>
      from <= (through ?? last) && last >= (through ?? from)
        ? pieces.slice(from, last + 1).join("")
        : []
    )
  );
}

function isInTime({ fromMs }: Writing, { commit }: Subject): boolean {
  return fromMs <= latestMs(commit);
}

function isMaker(episode: Episode, { commit, paths }: Subject): boolean {
  return commit !== undefined && madeIn(episode, commit, paths) !== undefined;
}

function ownWritings(episode: Episode, subject: Subject): Writing[] {
  return writingsOf(episode, (path) => subject.names.has(path))
    .filter((writing) =>
      wasNamed(subject.names, writing.path, writing.fromMs) && isInTime(writing, subject)
    );
}

function matchesIn(episode: Episode, subject: Subject): Match[] {
  return ownWritings(episode, subject).flatMap((writing) => {
    const neighbours = neighboursIn(writing, subject.lines, subject.index);
    if (neighbours < 0) return [];
    const match = { writing, neighbours, isMaker: isMaker(episode, subject) };
    return subject.isUnique || neighbours > 0 || match.isMaker || !subject.commit ? match : [];
  });
}

function rate({ writing, neighbours, isMaker }: Match, subject: Subject): Claim {
  const { lines, index, isUnique, commit } = subject;
  const claim = (certainty: Certainty, evidence: string) => claimOf(writing, certainty, evidence);
  if (!isUnique && (neighbours === 0 || mayBeCopy(writing, subject))) {
    return claim("possible", "It added a line like this one, and the file has several.");
  }
  const inFile = new Set(lines.fingerprints);
  const kept = writing.fingerprints.filter((each) => inFile.has(each));
  // The same line may be typed twice, but hardly along with the rest of an edit.
  const hasCompany = neighbours >= ENOUGH_NEIGHBOURS ||
    (isUnique && (isMaker || 2 * kept.length >= writing.fingerprints.length));
  if (!isMaker && writing.untilMs < subject.previousMs) {
    return claim(
      hasCompany && writing.byTool ? "likely" : "possible",
      "It wrote a line like this one, but the file was then committed without it, or in another form.",
    );
  }
  if (!writing.byTool) {
    return writing.turns.length > 0
      ? claim(
        "likely",
        "The line appeared while the session ran, and a command of this turn names the file.",
      )
      : claim("possible", "The line appeared while the session ran, but no edit tool wrote it.");
  }
  // A rebase dates a commit anew, so a later writing may only have repeated the line.
  const isLate = commit && !isMaker && writing.fromMs > commit.authoredMs + SLACK_MS;
  // A blank line between two edits fits either.
  return hasCompany && !isLate && lines.texts[index] !== ""
    ? claim("certain", "The model wrote this line in this turn.")
    : claim("likely", "The model wrote a line like this one in this turn.");
}

/** Whether the file has these lines more often than the writing does. Someone then copied them. */
function mayBeCopy(writing: Writing, { lines, index }: Subject): boolean {
  const [best, ...others] = alignments(writing, lines, index);
  if (!best) return false;
  const fitsAsWell = (at: number) =>
    neighboursAt(writing, best.place, lines, at) >= best.neighbours;
  const inFile = lines.fingerprints.filter((each, at) =>
    each === lines.fingerprints[index] && fitsAsWell(at)
  );
  return inFile.length >
    1 + others.filter(({ neighbours }) => neighbours === best.neighbours).length;
}

function claimOf({ episode, turns }: Writing, certainty: Certainty, evidence: string): Claim {
  return { episode, turns, certainty, evidence };
}
