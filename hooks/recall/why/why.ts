// Tells what kind of thing a target is, and finds the episodes behind it.

import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Episode } from "../../episode/episode.ts";
import { summaryOf, turnsOf } from "../../episode/views.ts";
import { commitNamed, namesOf } from "../../git/origins.ts";
import { withLatestTurns } from "../../recording/catch_up.ts";
import { findEpisode, UnknownEpisode } from "../../store/mod.ts";
import { BadQuestion } from "../bad_question.ts";
import { projectPath } from "../filter.ts";
import type { Asker } from "../search/indexer.ts";
import { filesOf } from "../search/passages.ts";
import type { Origin } from "../views.ts";
import { candidatesFor } from "./candidates.ts";
import { whyCommit, whyLostCommit } from "./commit.ts";
import { whyLine } from "./line.ts";
import { type Answer, type Claim, gitOf, turnsWhere } from "./origin.ts";

const LONGEST_TARGET = 1000;

/**
 * Explains `target`: a file, `file:line` or a commit. A path counts from `directory`. `otherwise` is
 * what to say if there is no origin.
 * @throws {BadQuestion}
 */
export async function explain(asker: Asker, directory: string, target: string, limit: number) {
  const { claims, otherwise } = await answerFor(withLatestTurns(asker), directory, target);
  const origins = claims.slice(0, limit).map(({ episode, certainty, evidence, turns }): Origin => {
    const shown = turnsOf(episode).filter((_, place) => turns.includes(place));
    return { ...summaryOf(episode, asker), certainty, evidence, turns: shown };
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
      await answerForCommit(asker, reference);
    if (!answer) throw error;
    const episode = asker.store.read(answer.claims[0]?.episode.id);
    if (episode) return episode;
    throw new Error(answer.otherwise);
  }
}

function isPlausible(target: string): boolean {
  return target.trim() !== "" && target.length <= LONGEST_TARGET && !target.includes("\0");
}

async function answerFor(asker: Asker, directory: string, target: string): Promise<Answer> {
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
  return await answerForCommit(asker, target) ??
    await whyFile(asker, projectPath(asker.project, directory, target));
}

async function answerForCommit(asker: Asker, revision: string): Promise<Answer | undefined> {
  const git = gitOf(asker);
  const commit = git && await commitNamed(git, revision);
  if (commit) return await whyCommit(asker, git, commit);
  const claims = /^[\da-f]{7,64}$/i.test(revision)
    ? whyLostCommit(asker, revision.toLowerCase())
    : [];
  return claims.length > 0 ? { claims, otherwise: "" } : undefined;
}

/** `path` may be a folder, or a file that is gone. */
async function whyFile(asker: Asker, path: string): Promise<Answer> {
  const git = gitOf(asker);
  const names = git && path !== "" ? await namesOf(git, path) : [];
  const paths = [...new Set([path, ...names])];
  const isMeant = (file: string) =>
    paths.some((each) => each === "" || `${file}/`.startsWith(`${each}/`));
  const claims = candidatesFor(asker, { paths, timesMs: [Infinity] }).flatMap(
    (episode): Claim | [] => {
      const changed = filesOf(episode).filter(isMeant);
      if (changed.length === 0) return [];
      const turns = turnsWhere(episode, ({ files }) => files.some(isMeant));
      if (turns.length > 0) {
        return { episode, certainty: "certain", evidence: "The model edited it.", turns };
      }
      const naming = turnsWhere(
        episode,
        ({ at, commands }) =>
          episode.fingerprints?.some((file) => file.turnAt === at && isMeant(file.path)) ||
          commands.some(({ command }) => changed.some((file) => command.includes(basename(file)))),
      );
      const all = turnsWhere(episode, () => true);
      return {
        episode,
        certainty: naming.length > 0 ? "likely" : "possible",
        evidence: "It changed while the session ran, and not by an edit tool.",
        turns: naming.length > 0 || all.length > 1 ? naming : all,
      };
    },
  );
  if (claims.length + names.length === 0 && !existsSync(join(asker.project.root, path))) {
    throw new BadQuestion(`There is no file or commit ${path}, and no recorded session had one.`);
  }
  return { claims, otherwise: `No recorded session changed ${path || "a file"}.` };
}
