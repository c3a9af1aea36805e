import { checkoutsIn, headLogPath, recentEntries } from "../../git/reflog.ts";
import { isCommit, readBranch, type Repository } from "../../git/repository.ts";

/**
 * Tells from HEAD's log which branch a working tree had at some time, for a transcript that names
 * none. It is null for a detached HEAD, and `undefined` if the log does not reach back that far.
 */
export function branchAt(repository: Repository, ms: number): string | null | undefined {
  const [first] = recentEntries(repository, headLogPath(repository.gitDir));
  if (!first || first.atMs > ms) return undefined;
  const name = checkoutsIn(repository).find(({ atMs }) => atMs > ms)?.left ??
    readBranch(repository);
  return isCommit(name) ? null : name;
}
