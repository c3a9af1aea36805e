// Finds the turn behind one line of a file: by its fingerprint, by its commit, or by circumstance.

import type { Episode } from "../../episode/episode.ts";
import { shortId } from "../../episode/ids.ts";
import type { Asker } from "../search/indexer.ts";
import { filesOf } from "../search/passages.ts";
import { Clues } from "./clues.ts";
import { whyCommit } from "./commit.ts";
import { madeIn } from "./maker.ts";
import { type Answer, type Claim, strengthOf, turnsWhere } from "./origin.ts";
import { nearest, type Subject, subjectAt } from "./subject.ts";
import { byMove, byPart, byRedactedLine, byWholeLine } from "./writer.ts";
import { isTelling, neighboursIn, writingsOf } from "./writings.ts";

const MAX_GUESSES = 3;
/** Of a commit that more episodes wrote, those with the fewest lines are passed over. */
const MAX_WRITERS = 30;
/** So many lines on each side help to say what a line is about. */
const LINES_AROUND = 3;

/** @throws {BadQuestion} */
export async function whyLine(asker: Asker, path: string, line: number): Promise<Answer> {
  const subject = await subjectAt(asker, path, line);
  const { git, commit, isUnique } = subject;
  const answer = (claims: Claim[], otherwise = "") => ({
    claims,
    clues: cluesOf(subject),
    otherwise,
  });

  const whole = byWholeLine(subject) ?? byRedactedLine(subject);
  if (whole && whole.certainty !== "possible") return answer([whole]);
  const altered = byMove(subject) ?? (isUnique ? byPart(subject) : undefined);
  if (altered) return answer([altered]);

  const ofCommit = git && commit && await whyCommit(asker, git, commit, MAX_WRITERS);
  const inherited = ofCommit && !isUnique ? byCommit(subject, ofCommit) : undefined;
  const best = strengthOf(whole) > strengthOf(inherited) ? whole : inherited;
  const guesses = best?.certainty === "likely" ? [] : byCircumstance(subject);
  if (best && strengthOf(best) >= strengthOf(guesses[0])) return answer([best]);

  const hash = commit?.hash.slice(0, 7);
  const behind = ofCommit?.claims.find(({ certainty }) => certainty !== "possible");
  const state = commit
    ? `It comes from commit ${hash}, "${commit.message[0] ?? ""}".`
    : "It is not committed.";
  const lead = behind
    ? ` Episode ${shortId(behind.episode.id)} worked on that commit: ask why ${hash}.`
    : "";
  return answer(guesses, `No recorded session wrote this line. ${state}${lead}`);
}

/** A line such as `}` tells nothing by itself. It goes with the nearest lines of the same commit. */
function byCommit(
  subject: Subject,
  { claims, added }: Awaited<ReturnType<typeof whyCommit>>,
): Claim | undefined {
  const { commit, lines } = subject;
  const own = added.filter(({ path }) => path === commit?.path);
  const writers = new Map(own.map(({ text, writing }) => [text, writing]));
  // The commit has this line too, and no episode wrote it with its neighbours.
  writers.delete(lines.texts[subject.index] ?? "");
  const beside = nearest(subject, (text) => writers.has(text)).map((at) =>
    writers.get(lines.texts[at] ?? "")
  );
  const writing = beside[0];
  const claim = beside.length > 0
    ? claims.find(({ episode }) => episode === writing?.episode)
    : claims[0];
  if (!claim) return undefined;
  const isSole = (beside.length === 2 ? beside : added.map(({ writing }) => writing))
    .every((each) => each?.episode === claim.episode);
  const adders = writingsOf(claim.episode, (path) => path === commit?.path)
    .filter((each) => neighboursIn(each, lines, subject.index) >= 0).flatMap(({ turns }) => turns);
  const nearby = writing?.turns ?? claim.turns;
  // Of the turns that added such a line, the one that wrote beside it is the likeliest.
  const turns = [nearby.filter((turn) => adders.includes(turn)), adders.slice(-1)].find((
    { length },
  ) => length > 0);
  return {
    ...claim,
    certainty: isSole && claim.certainty !== "possible" ? "likely" : "possible",
    evidence: `The line comes from commit ${commit?.hash.slice(0, 7)}. ${claim.evidence}`,
    turns: turns ?? nearby,
  };
}

/** An episode without fingerprints of the file may have written the line if the times fit. */
function byCircumstance(subject: Subject): Claim[] {
  const { paths, commit, candidates } = subject;
  const isThisFile = (path: string) => paths.includes(path);
  const editingTurns = (episode: Episode) =>
    turnsWhere(episode, ({ files }) => files.some(isThisFile));
  const blind = candidates.near().filter((episode) => {
    const known = writingsOf(episode, isThisFile);
    const isTurnUnknown = (place: number) =>
      !known.some(({ turns, byTool }) => !byTool || turns.includes(place));
    return known.length === 0 || editingTurns(episode).some(isTurnUnknown);
  });
  // If its whole transcript shows neither an edit nor a command, the person changed the file.
  const mayHaveWritten = (episode: Episode) =>
    filesOf(episode).some(isThisFile) &&
    (editingTurns(episode).length > 0 || episode.turns.length === 0 ||
      episode.continuation?.transcript.status !== "read" ||
      episode.continuation.transcript.truncated);

  const makers = blind.flatMap((episode): Claim | [] => {
    const made = commit && madeIn(episode, commit, paths);
    if (!made || (made.certainty !== "certain" && !filesOf(episode).some(isThisFile))) return [];
    const turns = editingTurns(episode);
    return {
      episode,
      certainty: mayHaveWritten(episode) ? "likely" : "possible",
      evidence: "The line's commit was made in this session. Who typed the line is not recorded.",
      turns: turns.length > 0 ? turns : made.turns,
    };
  });
  if (makers.length > 0) return makers.sort((a, b) => strengthOf(b) - strengthOf(a));

  const suspects = blind.filter((episode) =>
    mayHaveWritten(episode) &&
    Date.parse(episode.opened.at) <= (commit?.committedMs ?? Infinity) + 999 &&
    Date.parse(episode.lastSeenAt) >= subject.previousMs &&
    // One that left nothing uncommitted has put all its lines into commits of its own.
    episode.checkpoints.at(-1)?.uncommittedCount !== 0
  );
  return suspects.slice(0, MAX_GUESSES).map((episode) => ({
    episode,
    certainty: "possible",
    evidence:
      "It changed the file in the time in which the line appeared. Its lines are not recorded.",
    turns: editingTurns(episode),
  }));
}

/** A line is about its own words, those beside it, and those of the declarations that it lies in. */
function cluesOf({ written, lines, index, paths }: Subject): Clues {
  const around = written.slice(Math.max(0, index - LINES_AROUND), index + LINES_AROUND + 1);
  let depth = Infinity;
  for (let at = index; at >= 0 && depth > 0; at--) {
    const indent = written[at]?.search(/\S/) ?? -1;
    if (indent >= depth || !isTelling(lines.texts[at])) continue;
    around.push(written[at] ?? "");
    depth = indent;
  }
  return new Clues(paths, written[index], around.join("\n"));
}
