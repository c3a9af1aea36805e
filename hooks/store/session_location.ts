// Finds the project of a running session, even after its worktree has been deleted.

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { firstEpisodeId, type Session } from "../episode/ids.ts";
import type { HookEvent } from "../providers/protocol.ts";
import type { Environment } from "../support/environment.ts";
import { readText, removeFile, writePrivate } from "../support/files.ts";
import { findProject, type Project, userStateDirectory } from "./location.ts";

/** A session stays with the project in which it was launched, wherever the model goes. */
export function findSessionProject(event: HookEvent, env: Environment): Project {
  const launchedIn = event.projectDir ?? event.cwd ?? resolve();
  if (!existsSync(launchedIn)) {
    const storeDirectory = readText(locationPath(event, env)) ??
      findProject(launchedIn, env).storeDirectory;
    return { root: launchedIn, repository: undefined, storeDirectory };
  }
  const launched = findProject(launchedIn, env);
  if (!event.cwd || event.cwd === launchedIn || !launched.repository) return launched;
  if (!existsSync(event.cwd)) return launched;
  // The model may have moved to another worktree of the same repository.
  const current = findProject(event.cwd, env);
  return current.repository?.commonDir === launched.repository.commonDir ? current : launched;
}

/** Saves the store's path for a session in a linked worktree, which may be deleted before the end. */
export function saveLocation(session: Session, project: Project, env: Environment): void {
  const { repository, storeDirectory } = project;
  if (repository?.gitDir === repository?.commonDir) return;
  writePrivate(locationPath(session, env), storeDirectory);
}

export function removeSavedLocation(session: Session, env: Environment): void {
  removeFile(locationPath(session, env));
}

function locationPath(session: Session, env: Environment): string {
  return join(userStateDirectory(env), "trails", firstEpisodeId(session));
}
