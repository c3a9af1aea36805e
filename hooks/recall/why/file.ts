// Finds the episodes that changed a file, or any file in a folder.

import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Episode } from "../../episode/episode.ts";
import { namesOf } from "../../git/origins.ts";
import { take } from "../../support/iterables.ts";
import { BadQuestion } from "../bad_question.ts";
import type { Asker } from "../search/indexer.ts";
import { filesOf } from "../search/passages.ts";
import { Candidates } from "./candidates.ts";
import { Clues } from "./clues.ts";
import { type Answer, type Claim, gitOf, turnsWhere, wasNamed } from "./origin.ts";

const FIRST_PAGE = 20;

/**
 * `path` may be a file that is gone.
 * @throws {BadQuestion}
 */
export async function whyFile(asker: Asker, path: string): Promise<Answer> {
  const git = gitOf(asker);
  const names = git && path !== "" ? await namesOf(git, path) : new Map<string, number>();
  const paths = [...new Set([path, ...names.keys()])];
  const candidates = new Candidates(asker, { paths, expected: FIRST_PAGE });
  function* claims() {
    for (const { id } of candidates.changers()) {
      const episode = candidates.read(id);
      if (!episode) continue;
      const isMeant = (file: string) =>
        path === "" || `${file}/`.startsWith(`${path}/`) ||
        wasNamed(names, file, Date.parse(episode.opened.at));
      const claim = claimOn(episode, isMeant);
      if (claim) yield claim;
    }
  }
  if (
    names.size === 0 && !existsSync(join(asker.project.root, path)) &&
    take(claims(), 1).length === 0
  ) {
    throw new BadQuestion(`There is no file or commit ${path}, and no recorded session had one.`);
  }
  return {
    claims: claims(),
    clues: new Clues(paths),
    otherwise: `No recorded session changed ${path || "a file"}.`,
  };
}

function claimOn(episode: Episode, isMeant: (file: string) => boolean): Claim | undefined {
  const changed = filesOf(episode).filter(isMeant);
  if (changed.length === 0) return undefined;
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
}
