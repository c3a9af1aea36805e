// Tells on which branch each turn of a past session was, and so where its episodes must part.

import { checkoutsIn, headLogPath, recentEntries } from "../../git/reflog.ts";
import { isCommit, readBranch, type Repository } from "../../git/repository.ts";
import { justBefore } from "../../providers/transcript/entry_time.ts";
import type { Turn } from "../../providers/transcript/turns.ts";
import type { Mark } from "../ingest/reader.ts";

/** Null is a detached HEAD, and `undefined` a branch that is not known. */
type Branch = string | null | undefined;

interface PastTurn extends Pick<Turn, "at" | "lastAt"> {
  makesBranch: boolean;
  commits: boolean;
}

export class PastBranches {
  readonly #repository: Repository | undefined;
  /** Each branch that the transcript names, and since when. */
  readonly #named: { at: string; branch: Branch }[] = [];
  readonly #turns = new Map<number, PastTurn>();
  #logged: ((at: string) => Branch) | undefined;

  constructor(repository: Repository | undefined) {
    this.#repository = repository;
  }

  noteBranch(at: string, branch: Branch): void {
    const last = this.#named.at(-1);
    // HEAD is also detached in the middle of a rebase, which is still work on the branch.
    const isNews = last ? branch && branch !== last.branch : branch !== undefined;
    if (isNews) this.#named.push({ at, branch });
  }

  noteTurn({ key, at, lastAt, deeds }: Turn): void {
    const runs = deeds.filter((deed) => deed.kind === "run");
    const makesBranch = runs.some(({ command }) =>
      /\bgit (?:checkout -b|switch -c) /.test(command)
    );
    this.#turns.set(key, { at, lastAt, makesBranch, commits: runs.some(({ commit }) => commit) });
  }

  at(time: string): Branch {
    const [first] = this.#named;
    if (first) return (this.#named.findLast(({ at }) => at <= time) ?? first).branch;
    return (this.#logged ??= loggedBranches(this.#repository))(time);
  }

  /**
   * Finds the turns that ended on another branch than the one before them. As with the hooks, a turn
   * that makes a branch for uncommitted work takes the earlier ones along. `base` is the cursor's.
   */
  partings(base: number): Mark[] {
    let [branch, hasCommitted]: [Branch, boolean] = [undefined, false];
    return [...this.#turns].flatMap(([key, { at, lastAt, makesBranch, commits }]) => {
      const [before, now] = [branch, lastAt && this.at(lastAt)];
      if (now) branch = now;
      const changes = this.#named.filter((each) => at < each.at && each.at <= (lastAt ?? ""));
      const goesAlong = makesBranch && !hasCommitted && this.at(at) === before &&
        changes.length < 2;
      const parts = Boolean(before && now && now !== before && !goesAlong);
      hasCommitted = commits || (hasCommitted && !parts);
      return parts ? { offset: base === 0 ? key : undefined, at: justBefore(at) } : [];
    });
  }
}

/** For a transcript that names no branch, HEAD's log tells, as far back as it reaches. */
function loggedBranches(repository: Repository | undefined): (at: string) => Branch {
  if (!repository) return () => undefined;
  const [first] = recentEntries(repository, headLogPath(repository.gitDir));
  const [checkouts, today] = [checkoutsIn(repository), readBranch(repository)];
  return (at) => {
    if (!first || first.atMs > Date.parse(at)) return undefined;
    const name = checkouts.find(({ atMs }) => atMs > Date.parse(at))?.left ?? today;
    return isCommit(name) ? null : name;
  };
}
