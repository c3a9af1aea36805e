import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { findPlace, type Place, userStateDirectory } from "../episodes/place.ts";
import { firstEpisodeId } from "../episodes/sessions.ts";
import type { HookEvent } from "../providers/protocol.ts";
import { readText, writePrivate } from "../support/files.ts";
import type { Hook } from "./hook.ts";

/** Where an event's session is at work. It keeps to the project in which it was launched. */
export function placeOf(event: HookEvent): Place {
  const launchedIn = event.projectDir ?? event.cwd ?? process.cwd();
  if (!existsSync(launchedIn)) {
    const store = readText(trailPath(event)) ?? findPlace(launchedIn).store;
    return { root: launchedIn, repository: undefined, store };
  }
  const launched = findPlace(launchedIn);
  if (!event.cwd || event.cwd === launchedIn || !launched.repository) return launched;
  if (!existsSync(event.cwd)) return launched;
  // The model may have moved to another worktree of the same repository.
  const current = findPlace(event.cwd);
  return current.repository?.commonDir === launched.repository.commonDir ? current : launched;
}

/** A linked worktree may be deleted before its session ends, and with it the way to the store. */
export function leaveTrail(hook: Hook): void {
  if (
    outlivesWorktree(hook) && hook.place.repository?.gitDir !== hook.place.repository?.commonDir
  ) {
    writePrivate(trailPath(hook.event), hook.place.store);
  }
}

export function clearTrail(hook: Hook): void {
  if (outlivesWorktree(hook)) rmSync(trailPath(hook.event), { force: true });
}

/** A project's bundles are deleted along with the worktree. */
function outlivesWorktree({ scope }: Hook): boolean {
  return scope !== "project";
}

function trailPath(event: HookEvent): string {
  return join(userStateDirectory(), "trails", firstEpisodeId(event));
}
