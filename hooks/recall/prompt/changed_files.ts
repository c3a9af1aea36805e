// Tells which of the files that an episode edited are no longer as it left them.

import { statSync } from "node:fs";
import { join } from "node:path";
import type { Budget } from "../../budget/budget.ts";
import type { Episode } from "../../episode/episode.ts";
import { changedSince } from "../../git/commands.ts";
import { isCommit } from "../../git/repository.ts";
import type { Workspace } from "../../store/mod.ts";
import { orUnknown } from "../../support/errors.ts";

const MOST_FILES = 20;
const STEP = { name: "changed files", limitMs: 300 };

export interface ChangedFile {
  path: string;
  /** It has been deleted, or never came to this branch. */
  isMissing: boolean;
}

export async function changedFiles(
  { project: { root, repository }, env }: Workspace,
  budget: Budget,
  { lastSeenAt, checkpoints }: Episode,
  paths: string[],
): Promise<ChangedFile[]> {
  const touched = paths.slice(0, MOST_FILES).flatMap((path) => {
    const stats = orUnknown(() => statSync(join(root, path), { throwIfNoEntry: false }));
    return !stats || stats.mtimeMs > Date.parse(lastSeenAt) ? { path, isMissing: !stats } : [];
  });
  // A checkout writes files too. Git can compare those that the episode left committed.
  const { head, trigger, uncommitted = [], uncommittedCount } = checkpoints.at(-1) ?? {};
  const committed = touched.map(({ path }) => path)
    .filter((path) => !uncommitted.some((each) => each.path === path));
  const isKnown = trigger === "end" && uncommitted.length === uncommittedCount;
  if (!repository || !isCommit(head) || !isKnown || committed.length === 0) return touched;
  const changed = await budget.run(
    STEP,
    (deadline) => changedSince({ repository, env, deadline }, head, committed),
  );
  return touched.filter(({ path }) =>
    !changed || changed.includes(path) || !committed.includes(path)
  );
}
