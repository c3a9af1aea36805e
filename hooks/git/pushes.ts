import { join } from "node:path";
import { recentEntries } from "./reflog.ts";
import type { Repository } from "./repository.ts";
import { remotesOf } from "./trunk.ts";

/** Tells when a branch was last pushed from this clone, to the second. It runs no git. */
export function lastPushedMs(repository: Repository, branch: string | null | undefined): number {
  const pushes = (branch ? remotesOf(repository) : []).flatMap((remote) =>
    recentEntries(
      repository,
      join(repository.commonDir, "logs/refs/remotes", `${remote}/${branch}`),
    )
      .findLast(({ message }) => message === "update by push")?.atMs ?? []
  );
  return Math.max(-Infinity, ...pushes);
}
