// Tells when the paths that `git status` lists were changed, and what changed inside submodules.

import { existsSync, lstatSync, type Stats } from "node:fs";
import { dirname, join } from "node:path";
import {
  commitsSince,
  recordedCommit,
  resolveHead,
  status,
  type StatusEntry,
} from "../../git/commands.ts";
import { findRepository } from "../../git/repository.ts";
import type { GitCall } from "../../git/run.ts";
import { changeTimeMs } from "../../platform/files/file_times.ts";
import { ifPresent } from "../../support/files.ts";

const MAX_SUBMODULES = 8;
const MAX_COMMITS = 50;

export interface Period {
  /** An ISO time. */
  since: string;
  untilMs: number;
}

export function isWithin({ since, untilMs }: Period, atMs: number): boolean {
  return atMs >= Date.parse(since) && atMs <= untilMs;
}

/** Git reports only a submodule's folder, whose own time says nothing of what happened inside. */
export async function changesInSubmodules(
  git: GitCall,
  entries: StatusEntry[],
  period: Period,
): Promise<string[]> {
  const submodules = entries
    .filter(({ path, code }) => code !== "??" && existsSync(`${git.repository.root}/${path}/.git`))
    .slice(0, MAX_SUBMODULES);
  return (await Promise.all(submodules.map(({ path }) => changesIn(path, git, period)))).flat();
}

async function changesIn(submodule: string, outer: GitCall, period: Period): Promise<string[]> {
  const root = join(outer.repository.root, submodule);
  const repository = findRepository(root);
  if (repository?.root !== root) return [];
  const git = { ...outer, repository };
  const [{ commit: to }, from] = await Promise.all([
    resolveHead(git),
    recordedCommit(outer, submodule),
  ]);
  const [entries, commits] = await Promise.all([
    status(git),
    to ? commitsSince(git, { from, to, time: period.since, limit: MAX_COMMITS }) : [],
  ]);
  const files = [
    ...entries.filter((entry) => isWithin(period, lastChange(root, entry).atMs))
      .map(({ path }) => path),
    ...commits.flatMap(({ paths }) => paths),
    ...await changesInSubmodules(git, entries, period),
  ];
  return [
    ...(commits.length > 0 ? [submodule] : []),
    ...files.map((file) => `${submodule}/${file}`),
  ];
}

export function lastChange(
  root: string,
  { path, code }: StatusEntry,
): { atMs: number; modifiedMs: number | null } {
  let target = `${root}/${path}`;
  let stats = stat(target);
  // A rename keeps the modification time, and moves only the change time.
  if (stats) {
    return {
      atMs: code[0] === "A" ? changeTimeMs(stats) : stats.mtimeMs,
      modifiedMs: stats.mtimeMs,
    };
  }
  // A deletion can be no later than the last change to the directory above.
  while (!stats) stats = stat(target = dirname(target));
  return { atMs: stats.mtimeMs, modifiedMs: null };
}

function stat(path: string): Stats | undefined {
  return ifPresent(() => lstatSync(path, { throwIfNoEntry: false }));
}
