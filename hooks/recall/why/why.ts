// Tells what kind of thing a target is, and finds the episodes behind it.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Episode } from "../../episode/episode.ts";
import { summaryOf, turnsOf } from "../../episode/views.ts";
import { commitNamed } from "../../git/origins.ts";
import { withLatestTurns } from "../../recording/catch_up.ts";
import { findEpisode, UnknownEpisode } from "../../store/mod.ts";
import { take } from "../../support/iterables.ts";
import { BadQuestion } from "../bad_question.ts";
import { projectPath } from "../filter.ts";
import type { Asker } from "../search/indexer.ts";
import type { Origin } from "../views.ts";
import { Clues } from "./clues.ts";
import { whyCommit, whyLostCommit } from "./commit.ts";
import { whyFile } from "./file.ts";
import { whyLine } from "./line.ts";
import { type Answer, gitOf } from "./origin.ts";
import { reasonsIn } from "./reasons.ts";

const LONGEST_TARGET = 1000;

/**
 * Explains `target`: a file, `file:line` or a commit. A path counts from `directory`. `otherwise` is
 * what to say if there is no origin.
 * @throws {BadQuestion}
 */
export async function explain(asker: Asker, directory: string, target: string, limit: number) {
  const { clues, otherwise, ...answer } = await answerFor(
    withLatestTurns(asker),
    directory,
    target,
    limit + 1,
  );
  const claims = take(answer.claims, limit + 1);
  const origins = claims.slice(0, limit).map(({ episode, certainty, evidence, turns }): Origin => {
    const all = turnsOf(episode);
    return {
      ...summaryOf(episode, asker),
      certainty,
      evidence,
      turns: all.filter((_, place) => turns.includes(place)),
      reasons: reasonsIn(all, turns, clues),
    };
  });
  return { origins, otherwise, hasMore: claims.length > limit };
}

/**
 * Finds the episode that `reference` names: the start of its id, `last`, or a commit that it is behind.
 * @throws If it names none.
 */
export async function episodeOrMaker(given: Asker, reference: string): Promise<Episode> {
  const asker = withLatestTurns(given);
  try {
    return findEpisode(asker.store, reference);
  } catch (error) {
    const answer = error instanceof UnknownEpisode && isPlausible(reference) &&
      await answerForCommit(asker, reference, 1);
    if (!answer) throw error;
    const [first] = answer.claims;
    const episode = asker.store.read(first?.episode.id);
    if (episode) return episode;
    throw new Error(answer.otherwise);
  }
}

function isPlausible(target: string): boolean {
  return target.trim() !== "" && target.length <= LONGEST_TARGET && !target.includes("\0");
}

async function answerFor(
  asker: Asker,
  directory: string,
  target: string,
  most: number,
): Promise<Answer> {
  if (!isPlausible(target)) {
    throw new BadQuestion("Name a file, a line or a commit, as in: capture why src/login.ts:12");
  }
  // A model, or a briefing, gives paths from the top of the working tree wherever it was started.
  const existing = (typed: string) =>
    [directory, asker.project.root].filter((base) => existsSync(resolve(base, typed)))
      .map((base) => projectPath(asker.project, base, typed))[0];
  const whole = existing(target);
  if (whole !== undefined) return await whyFile(asker, whole);

  // A compiler prints a column after the line.
  const [, file = "", line = ""] = /^([^]+?):([^:/]*)(?::\d+)?$/.exec(target) ?? [];
  const path = file && existing(file);
  if (path || /^\d+$/.test(line)) {
    if (!/^0*[1-9]\d{0,8}$/.test(line)) {
      throw new BadQuestion(`"${line}" is not a line's number. Give one from 1, as in ${file}:12.`);
    }
    return await whyLine(asker, path || projectPath(asker.project, directory, file), Number(line));
  }
  return await answerForCommit(asker, target, most) ??
    await whyFile(asker, projectPath(asker.project, directory, target));
}

async function answerForCommit(
  asker: Asker,
  revision: string,
  most: number,
): Promise<Answer | undefined> {
  const git = gitOf(asker);
  const commit = git && await commitNamed(git, revision, { withRewrites: true });
  if (commit) return await whyCommit(asker, git, commit, most);
  const claims = /^[\da-f]{7,64}$/i.test(revision)
    ? whyLostCommit(asker, revision.toLowerCase())
    : [];
  return claims.length > 0 ? { claims, clues: new Clues([]), otherwise: "" } : undefined;
}
