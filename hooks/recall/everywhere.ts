// Puts one question to each of the user's projects. Only a caller that was asked to may do so.

import { sessionFolders } from "../providers/past/session_folders.ts";
import { listEarlierProjects, listedProjects, projectFolder, skipIfClosed } from "../store/mod.ts";
import { errorMessage } from "../support/errors.ts";
import { BadQuestion } from "./bad_question.ts";
import type { Asker } from "./search/indexer.ts";
import type { searchHistory } from "./search/search.ts";

export interface Everywhere<T> {
  /** `project` is the project's folder. It is absent if no other project was asked. */
  answers: { project?: string; answer: T }[];
  /** A sentence for each project that could not be asked. */
  skipped: string[];
}

/** @throws {BadQuestion} Any other failure only leaves its project out. */
export async function askEverywhere<Given extends Asker, T>(
  asker: Given,
  ask: (each: Given, project: string) => T | Promise<T>,
): Promise<Everywhere<T>> {
  listEarlierProjects(asker, (sinceMs) => sessionFolders(asker.env, sinceMs));
  const { workspaces, missing } = listedProjects(asker);
  const others = workspaces.filter(({ store }) => store.directory !== asker.store.directory);
  const result: Everywhere<T> = {
    answers: [],
    skipped: missing.map((folder) => `Skipped ${folder}, which has been moved or deleted.`),
  };
  for (const { project: place, store } of [asker, ...others]) {
    const project = projectFolder(place);
    try {
      result.answers.push({
        project,
        answer: await ask({ ...asker, project: place, store }, project),
      });
      skipIfClosed(store);
      for (const [path, error] of store.skipped) asker.store.skipped.set(path, error);
    } catch (error) {
      if (error instanceof BadQuestion) throw error;
      result.skipped.push(`Skipped ${project}: ${errorMessage(error)}`);
    }
  }
  return result;
}

type Found = ReturnType<typeof searchHistory>;

/** Ranks the hits of several searches together. Each hit names its project. */
export function mergedHits(answers: Everywhere<Found>["answers"], limit: number): Found {
  const hits = answers.flatMap(({ project, answer }) =>
    answer.hits.map((each) => project ? { ...each, hit: { ...each.hit, project } } : each)
  ).sort((a, b) => b.hit.score - a.hit.score);
  return {
    hits: hits.slice(0, limit),
    hasMore: hits.length > limit || answers.some(({ answer }) => answer.hasMore),
  };
}
