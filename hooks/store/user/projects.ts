// The user's list of the projects that have a history. Each has a file that holds only its path, so
// that hooks need no lock. A file's time says when the project was last found in its place.

import { existsSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { findRepository } from "../../git/repository.ts";
import type { System } from "../../platform/system.ts";
import type { Environment } from "../../support/environment.ts";
import { orUnknown } from "../../support/errors.ts";
import { listDirectory, readText, removeFile, writePrivate } from "../../support/files.ts";
import { shortHash } from "../../support/hash.ts";
import { DAY_MS, MINUTE_MS } from "../../support/time.ts";
import { episodesOf } from "../history.ts";
import { type Project, userStateDirectory } from "../location.ts";
import { journalsDirectory, Store } from "../store.ts";
import { openWorkspace, type Workspace } from "../workspace.ts";

/** A missing project may be on a disk that comes back, so it stays on the list this long. */
const MISSING_MS = 30 * DAY_MS;
const SEARCH_MARK = "searched";

/** Gives the one folder that stands for a project and all its worktrees. */
export function projectFolder({ root, repository }: Project): string {
  if (!repository || repository.gitDir === repository.commonDir) return root;
  const main = findRepository(repository.commonDir);
  return main?.commonDir === repository.commonDir ? main.root : root;
}

/** Puts a project on the list, if it has a history. A home that cannot be written stops nothing. */
export function listProject(workspace: Workspace): void {
  const { project, env } = workspace;
  const folder = projectFolder(project);
  const path = entryPath(env, shortHash(folder));
  if (!(env.HOME || env.USERPROFILE || env.XDG_STATE_HOME)) return;
  orUnknown(() => {
    const isNew = readText(path) !== folder && existsSync(folder) && hasHistory(workspace);
    if (isNew) writePrivate(path, folder);
  });
}

/** Opens the listed projects. `missing` has the folders of those that were moved or deleted. */
export function listedProjects(system: System): { workspaces: Workspace[]; missing: string[] } {
  const workspaces: Workspace[] = [];
  const missing: string[] = [];
  const nowMs = system.clock();
  for (const name of orUnknown(() => listDirectory(entryPath(system.env, ""))) ?? []) {
    const path = entryPath(system.env, name);
    const folder = orUnknown(() => readText(path));
    if (!folder || shortHash(folder) !== name) continue;
    const workspace = orUnknown(() => openWorkspace(folder, system));
    // A folder that is gone leads to the repository above it, which is another project.
    if (workspace && projectFolder(workspace.project) === folder && hasHistory(workspace)) {
      workspaces.push(workspace);
      setTime(path, nowMs);
    } else {
      missing.push(folder);
      orUnknown(() => nowMs - statSync(path).mtimeMs > MISSING_MS && removeFile(path));
    }
  }
  return { workspaces, missing: missing.sort() };
}

/**
 * Lists the projects that an earlier release recorded, whose hooks keep no list. `sessionFolders`
 * gives the folders in which sessions have run since the last such search.
 */
export function listEarlierProjects(
  system: System,
  sessionFolders: (sinceMs: number) => Iterable<string>,
): void {
  const [mark, nowMs] = [entryPath(system.env, SEARCH_MARK), system.clock()];
  // Files are dated by a coarser clock, so each search overlaps the last.
  const lastMs = (orUnknown(() => statSync(mark).mtimeMs) ?? 0) - MINUTE_MS;
  const outsideGit = join(userStateDirectory(system.env), "projects");
  const recorded = (orUnknown(() => listDirectory(outsideGit)) ?? []).flatMap((name) => {
    const [latest] = episodesOf(new Store(join(outsideGit, name)));
    return latest?.worktree ?? [];
  });
  for (const folder of new Set([...recorded, ...sessionFolders(lastMs > nowMs ? 0 : lastMs)])) {
    orUnknown(() => listProject(openWorkspace(folder, system)));
  }
  orUnknown(() => writePrivate(mark, ""));
  setTime(mark, nowMs);
}

function entryPath(env: Environment, name: string): string {
  return join(userStateDirectory(env), "known-projects", name);
}

function hasHistory({ store }: Workspace): boolean {
  return existsSync(journalsDirectory(store));
}

function setTime(path: string, ms: number): void {
  orUnknown(() => utimesSync(path, ms / 1000, ms / 1000));
}
