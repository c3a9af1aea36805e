// Where a session stands at an event, and how that differs from what its episode has recorded.

import type { Episode } from "../episode/episode.ts";
import { CONTEXT_FIELDS, type RecordOf, type SessionContext } from "../episode/records.ts";
import type { WorkPlace } from "../episode/thread.ts";
import { creationOf } from "../git/branch_identity.ts";
import { checkoutName, type Head, readHead } from "../git/repository.ts";
import { type Project, settingsOf, type Workspace } from "../store/mod.ts";
import type { HookRun } from "./hook_run.ts";

export function placeOf(
  { root, repository }: Project,
  branch: WorkPlace["branch"],
  knownId?: string,
): WorkPlace {
  return {
    worktree: root,
    checkout: repository && checkoutName(repository),
    branch,
    branchId: knownId ?? (repository && branch ? creationOf(repository, branch)?.id : undefined),
  };
}

/**
 * Unless it is given a `head`, it takes HEAD from git's files and does not run git. If HEAD is
 * where `episode` last saw it, that tells which branch this is.
 */
export function contextOf(
  { event, project, env, store }: HookRun,
  head: Head | undefined = project.repository && readHead(project.repository),
  episode?: Episode,
): SessionContext {
  const isUnmoved = episode?.branch === head?.branch && episode?.head === head?.commit;
  return {
    ...placeOf(project, head?.branch, isUnmoved ? episode?.branchId : undefined),
    cwd: event.cwd,
    head: head?.commit,
    transcript: event.transcript,
    headless: event.headless || undefined,
    textOff: settingsOf({ store, env }).prompts === "off" || undefined,
  };
}

export function isTextOff(workspace: Workspace, episode: Episode): boolean {
  return episode.textOff || settingsOf(workspace).prompts === "off";
}

/** Picks the parts of `context` that `episode` does not have yet. */
export function changesTo(episode: Episode, context: SessionContext): SessionContext {
  const changed = CONTEXT_FIELDS.filter((field) =>
    context[field] !== undefined && context[field] !== episode[field]
  );
  if (changed.includes("branch") && context.branchId) changed.push("branchId");
  return Object.fromEntries(changed.map((field) => [field, context[field]]));
}

/** Makes a record of those parts, if there are any. */
export function movedRecords(
  episode: Episode,
  context: SessionContext,
  at: string,
): RecordOf<"moved">[] {
  const changes = changesTo(episode, context);
  return Object.keys(changes).length > 0 ? [{ type: "moved", at, ...changes }] : [];
}
