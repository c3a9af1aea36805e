// Finds the turn that wrote one line of a file.

import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Episode } from "../../episode/episode.ts";
import { blame, type CommitFacts, lastCommittedMs, namesOf } from "../../git/origins.ts";
import type { GitCall } from "../../git/run.ts";
import { bareLines } from "../../support/fingerprints.ts";
import { count } from "../../support/text.ts";
import { BadQuestion } from "../bad_question.ts";
import type { Asker } from "../search/indexer.ts";
import { filesOf } from "../search/passages.ts";
import type { Certainty } from "../views.ts";
import { candidatesFor, SLACK_MS } from "./candidates.ts";
import { madeIn } from "./commit.ts";
import { type Answer, type Claim, gitOf, turnsWhere } from "./origin.ts";
import { type Lines, linesOf, LONGEST_TRIVIAL, neighboursIn, writingsOf } from "./writings.ts";

const MAX_FILE_BYTES = 16 << 20;
/** A line counts as moved from another file only along with this many neighbours. */
const NEIGHBOURS_OF_MOVED = 2;
const MAX_GUESSES = 3;

interface Subject {
  lines: Lines;
  index: number;
  /** The paths that the file has had. */
  paths: string[];
  commit: (CommitFacts & { path: string }) | undefined;
}

/** @throws {BadQuestion} */
export async function whyLine(asker: Asker, path: string, line: number): Promise<Answer> {
  const git = gitOf(asker);
  const lines = readLines(asker.project.root, path, line);
  const [commit, names = []] = git
    ? await Promise.all([blame(git, path, line), namesOf(git, path)])
    : [];
  const paths = [...new Set([path, ...names, commit?.path ?? path])];
  const subject = { lines, index: line - 1, paths, commit };
  const timesMs = commit ? [commit.authoredMs, commit.committedMs] : [Infinity];
  const episodes = candidatesFor(asker, { paths, hash: commit?.hash, timesMs });

  const writer = byFingerprint(asker.project.root, episodes, subject);
  const state = commit
    ? `It comes from commit ${commit.hash.slice(0, 7)}, "${commit.message[0] ?? ""}".`
    : "It is not committed.";
  // Some transcripts have only the changed part of a line, whose fingerprint matches no whole one.
  const mayBePartEdit = episodes.some((episode) =>
    writingsOf(episode, (each) => paths.includes(each)).some(({ byTool }) => byTool) &&
    (!commit || madeIn(episode, commit, paths))
  );
  const doubt = " A session edited the file, and may have changed a part of the line. " +
    "Ask about the file to see it.";
  return {
    claims: writer ? [writer] : await byCircumstance(git, episodes, subject),
    otherwise: `No recorded session wrote this line. ${state}${mayBePartEdit ? doubt : ""}`,
  };
}

function readLines(root: string, path: string, line: number): Lines {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isFile()) {
    throw new BadQuestion(`There is no file ${path}, so it has no line ${line}.`);
  }
  if (stats.size > MAX_FILE_BYTES) {
    throw new BadQuestion(
      `${path} is over ${MAX_FILE_BYTES >> 20} MB. Ask about it without a line.`,
    );
  }
  const text = readFileSync(join(root, path), "utf8");
  if (text.includes("\0")) {
    throw new BadQuestion(`${path} is not text. Ask about it without a line.`);
  }
  const texts = bareLines(text);
  if (line <= texts.length) return linesOf(texts);
  throw new BadQuestion(`${path} has ${count(texts.length, "line")}, and so no line ${line}.`);
}

function byFingerprint(root: string, episodes: Episode[], subject: Subject): Claim | undefined {
  const { lines, index, paths, commit } = subject;
  const text = lines.texts[index] ?? "";
  const isUnique = text.length > LONGEST_TRIVIAL &&
    lines.texts.indexOf(text) === lines.texts.lastIndexOf(text);
  const mayBeThisFile = (path: string) => paths.includes(path) || !existsSync(join(root, path));
  const matches = episodes.flatMap((episode) => writingsOf(episode, mayBeThisFile)).flatMap(
    (writing) => {
      const neighbours = neighboursIn(writing, lines, index);
      const isMoved = !paths.includes(writing.path);
      if (neighbours === undefined || (isMoved && neighbours < NEIGHBOURS_OF_MOVED)) return [];
      if (commit && writing.atMs > commit.committedMs + SLACK_MS) return [];
      const made = commit && madeIn(writing.episode, commit, paths);
      if (!isUnique && neighbours === 0 && commit && !made) return [];
      // The first of these that differs decides. Of two turns that wrote it, the later one's stayed.
      const lateness = writing.byTool ? writing.atMs : -writing.atMs;
      const merits = [+!isMoved, +writing.byTool, isUnique ? 0 : neighbours, +!!made, lateness];
      return { writing, neighbours, isMoved, merits };
    },
  );
  const [best] = matches.sort((a, b) =>
    a.merits.map((merit, at) => (b.merits[at] ?? 0) - merit).find(Boolean) ?? 0
  );
  if (!best) return undefined;

  const { writing: { episode, turns, byTool, path }, neighbours, isMoved } = best;
  const claim = (certainty: Certainty, evidence: string) => ({
    episode,
    turns,
    certainty,
    evidence,
  });
  if (!isUnique && neighbours === 0) {
    return claim("possible", "It added a line like this one, and the file has several.");
  }
  if (isMoved) return claim("likely", `It wrote this line and those around it in ${path}.`);
  if (byTool) {
    return claim(
      isUnique || neighbours > 1 ? "certain" : "likely",
      "The model wrote this line in this turn.",
    );
  }
  return turns.length > 0
    ? claim(
      "likely",
      "The line appeared while the session ran, and a command of this turn names the file.",
    )
    : claim("possible", "The line appeared while the session ran, but no edit tool wrote it.");
}

/** An episode without fingerprints of the file may have written the line if the times fit. */
async function byCircumstance(
  git: GitCall | undefined,
  episodes: Episode[],
  { paths, commit }: Subject,
): Promise<Claim[]> {
  const isThisFile = (path: string) => paths.includes(path);
  const editingTurns = (episode: Episode) =>
    turnsWhere(episode, ({ files }) => files.some(isThisFile));
  const blind = episodes.filter((episode) => {
    const known = writingsOf(episode, isThisFile);
    const isTurnUnknown = (place: number) =>
      !known.some(({ turns, byTool }) => !byTool || turns.includes(place));
    return filesOf(episode).some(isThisFile) &&
      (known.length === 0 || editingTurns(episode).some(isTurnUnknown));
  });
  // If its whole transcript shows neither an edit nor a command, the person changed the file.
  const mayHaveWritten = (episode: Episode) =>
    editingTurns(episode).length > 0 || episode.turns.length === 0 ||
    episode.continuation?.transcript.status !== "read" || episode.continuation.transcript.truncated;

  const makers = blind.flatMap((episode): Claim | [] => {
    const made = commit && madeIn(episode, commit, paths);
    if (!made) return [];
    const turns = editingTurns(episode);
    return {
      episode,
      certainty: mayHaveWritten(episode) ? "likely" : "possible",
      evidence: "The line's commit was made in this session. Who typed the line is not recorded.",
      turns: turns.length > 0 ? turns : made.turns,
    };
  });
  if (makers.length > 0) return makers;

  const suspects = blind.filter(mayHaveWritten);
  const before = commit ? `${commit.hash}^` : "HEAD";
  const sinceMs = git && suspects.length > 0
    ? await lastCommittedMs(git, before, commit?.path ?? paths[0] ?? "")
    : 0;
  return suspects.filter(({ opened, lastSeenAt, checkpoints }) => {
    const isInTime = Date.parse(lastSeenAt) >= sinceMs &&
      Date.parse(opened.at) <= (commit?.committedMs ?? Infinity) + 999;
    // One that left nothing uncommitted has put all its lines into commits of its own.
    return isInTime && checkpoints.at(-1)?.uncommittedCount !== 0;
  }).slice(0, MAX_GUESSES).map((episode) => ({
    episode,
    certainty: "possible",
    evidence:
      "It changed the file in the time in which the line appeared. Its lines are not recorded.",
    turns: editingTurns(episode),
  }));
}
