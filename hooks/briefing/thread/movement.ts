// What has become of git's state, and of the uncommitted files, since an episode last saw them.

import { existsSync, lstatSync } from "node:fs";
import type { Budget } from "../../budget/budget.ts";
import type { Episode } from "../../episode/episode.ts";
import { type BranchHistory, wasRewritten } from "../../git/branch_history.ts";
import { distance, haveSameFiles } from "../../git/commands.ts";
import { GIT_AT_START_MS } from "../../recording/head.ts";
import type { Workspace } from "../../store/mod.ts";
import { orUnknown } from "../../support/errors.ts";
import { ifPresent } from "../../support/files.ts";

export type Movement =
  | { kind: "same" | "unknown" | "rewritten"; head: string | null }
  /** Work from another clone stopped at a commit that this branch does not have. */
  | { kind: "lacking"; head: string | null; then: string }
  | { kind: "advanced" | "diverged"; head: string | null; gained?: number; lost?: number };

/** `head` is today's commit, or `undefined` if git did not tell. */
export async function movementSince(
  { project: { repository }, env }: Workspace,
  then: string | null | undefined,
  { head, history, budget }: { head?: string | null; history?: BranchHistory; budget: Budget },
): Promise<Movement | undefined> {
  if (!repository || then === undefined) return undefined;
  if (head === undefined) return { kind: "unknown", head: null };
  if (head === then) return { kind: "same", head };
  if (head === null) return { kind: "diverged", head };
  if (then && history && wasRewritten(history, then)) return { kind: "rewritten", head };
  const step = { name: "movement", limitMs: GIT_AT_START_MS };
  return await budget.run(step, async (deadline): Promise<Movement> => {
    const git = { repository, env, deadline };
    const counts = await distance(git, then, head);
    if (counts?.lost === 0) return { kind: "advanced", head, ...counts };
    // A shallow clone may have cut the commit off.
    if (!counts && existsSync(`${repository.commonDir}/shallow`)) return { kind: "unknown", head };
    // Commits that were squashed after a reset leave the same files.
    const isSquashed = then && counts?.gained && await haveSameFiles(git, then, head);
    return isSquashed ? { kind: "rewritten", head } : { kind: "diverged", head, ...counts };
  }) ?? { kind: "unknown", head };
}

/** Another clone's commit may simply not have arrived yet, so its absence outdates nothing. */
export function asSeenFromHere(
  movement: Movement | undefined,
  episode: Episode | undefined,
): Movement | undefined {
  return movement?.kind === "diverged" && episode?.opened.pulled && episode.head
    ? { kind: "lacking", head: movement.head, then: episode.head }
    : movement;
}

/**
 * Lists the files that an episode left uncommitted in `root`, and that have been touched since. It is
 * `undefined` if that cannot be told. It looks at those few files only, and walks no tree.
 */
export function touchedSince(root: string, { checkpoints }: Episode): string[] | undefined {
  return checkpoints.at(-1)?.uncommitted?.filter(({ path, modifiedMs }) =>
    // Nothing is claimed of a file that cannot be looked at.
    orUnknown(() => {
      const stats = ifPresent(() => lstatSync(`${root}/${path}`, { throwIfNoEntry: false }));
      // Node and Deno round a file's time differently.
      return stats && modifiedMs !== null
        ? Math.abs(stats.mtimeMs - modifiedMs) >= 1
        : Boolean(stats) !== (modifiedMs !== null);
    })
  ).map(({ path }) => path);
}
