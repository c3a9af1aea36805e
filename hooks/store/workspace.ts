// Opens a project's store. Only a caller that is about to write may move or rebuild anything.

import { cpSync, existsSync, renameSync, rmSync } from "node:fs";
import type { System } from "../platform/system.ts";
import { hasRoomTo } from "../support/errors.ts";
import { findProject, type Project, storeBeforeGit } from "./location.ts";
import { Store, type StoreOptions } from "./store.ts";
import { rebuildLostIndex } from "./upkeep.ts";

/** All that the core is handed: a project, its store, and the clock and environment to use. */
export interface Workspace extends System {
  project: Project;
  store: Store;
}

export function openWorkspace(directory: string, system: System): Workspace {
  const project = findProject(directory, system.env);
  return { ...system, project, store: storeForReading(project, system) };
}

/** Opens the store where it lies. For a history from before `git init`, that is outside git. */
export function storeForReading(project: Project, { env }: System): Store {
  return new Store(storeBeforeGit(project, env) ?? project.storeDirectory);
}

/** Opens the store for writing. A history from before `git init` moves into the repository. */
export function storeForWriting(
  project: Project,
  { env, pid }: System,
  options?: StoreOptions,
): Store {
  const earlier = storeBeforeGit(project, env);
  if (earlier) move(earlier, project.storeDirectory, pid);
  return new Store(project.storeDirectory, options);
}

/** Readies a workspace for a command that changes the history, and rebuilds a lost index. */
export function forChanges(workspace: Workspace): Workspace {
  const store = storeForWriting(workspace.project, workspace, { skipped: workspace.store.skipped });
  // Deleting is how a person makes room, so it must not wait for that.
  hasRoomTo(() => rebuildLostIndex(store));
  return { ...workspace, store };
}

/** Copies and then renames, which works across file systems and never shows half a store. */
function move(from: string, to: string, pid: number): void {
  const copy = `${to}.${pid}.tmp`;
  try {
    cpSync(from, copy, { recursive: true });
    renameSync(copy, to);
  } catch (error) {
    rmSync(copy, { recursive: true, force: true });
    // Another hook may have moved the store first.
    if (!existsSync(to)) throw error;
    return;
  }
  rmSync(from, { recursive: true, force: true });
}
