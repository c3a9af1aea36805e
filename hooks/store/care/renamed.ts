// A store outside git is named after its project's path, so a renamed project leaves it behind.

import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { writeAtomically } from "../../platform/files/atomic_write.ts";
import { orUnknown } from "../../support/errors.ts";
import { listDirectory, writePrivate } from "../../support/files.ts";
import { shortHash } from "../../support/hash.ts";
import { take } from "../../support/iterables.ts";
import { episodesOf } from "../history.ts";
import type { Project } from "../location.ts";
import { allIds, Store } from "../store.ts";
import { rebuildLostIndex } from "../upkeep.ts";

/** The history of a project that is no longer where it was. */
export interface LeftHistory {
  formerRoot: string;
  storeDirectory: string;
  episodeCount: number;
  lastSeenAt: string;
}

const EPISODES_TRIED = 20;

/** Lists the histories that may be this project's from before a rename, the latest first. */
export function leftHistories({ root, repository, storeDirectory }: Project): LeftHistory[] {
  if (repository && storeDirectory.startsWith(repository.commonDir)) return [];
  const stores = dirname(storeDirectory);
  // A rename keeps a folder's time of birth, and a move to another disk usually keeps its name.
  const bornMs = statSync(root).birthtimeMs;
  return (orUnknown(() => listDirectory(stores)) ?? [])
    .flatMap((name) => orUnknown(() => leftIn(new Store(join(stores, name)))) ?? [])
    .filter(({ formerRoot, lastSeenAt }) =>
      !(bornMs > Date.parse(lastSeenAt)) || basename(formerRoot) === basename(root)
    )
    .sort((a, b) => b.lastSeenAt.localeCompare(a.lastSeenAt));
}

function leftIn(store: Store): LeftHistory | undefined {
  const latest = take(episodesOf(store), EPISODES_TRIED)
    .find(({ worktree }) => worktree && shortHash(worktree) === basename(store.directory));
  if (!latest?.worktree || existsSync(latest.worktree)) return undefined;
  return {
    formerRoot: latest.worktree,
    storeDirectory: store.directory,
    episodeCount: allIds(store).length,
    lastSeenAt: latest.lastSeenAt,
  };
}

/**
 * Moves the history that the project had at `formerRoot` into its store, and counts the episodes.
 * @throws If no history was left behind there.
 */
export function bringHistory(project: Project, formerRoot: string): number {
  const from = join(dirname(project.storeDirectory), shortHash(formerRoot));
  const left = leftIn(new Store(from));
  if (!left) throw new Error(`No history was left behind by a project at ${formerRoot}.`);
  // Briefings find a thread outside git by its path. A quote inside recorded text is escaped, so
  // this matches only the field.
  const field = (root: string) => `"worktree":${JSON.stringify(root)}`;
  const inside = (folder: string) =>
    listDirectory(join(from, folder)).map((name) => join(folder, name));
  for (const name of [...inside("episodes"), ...inside("withheld"), "config.json"]) {
    if (!statSync(join(from, name), { throwIfNoEntry: false })?.isFile()) continue;
    const to = join(project.storeDirectory, name);
    const text = readFileSync(join(from, name), "utf8")
      .replaceAll(field(formerRoot), () => field(project.root));
    if (!existsSync(to)) writePrivate(to, text);
    else if (name.endsWith(".jsonl")) putBefore(to, text);
  }
  rmSync(join(project.storeDirectory, "index"), { recursive: true, force: true });
  rebuildLostIndex(new Store(project.storeDirectory));
  rmSync(from, { recursive: true });
  return left.episodeCount;
}

/** A session that went on after the rename has a journal in both stores. */
function putBefore(journal: string, earlier: string): void {
  const later = readFileSync(journal, "utf8");
  // A move that was cut short may have done this already.
  if (!later.startsWith(earlier)) writeAtomically(journal, `${earlier}\n${later}`);
}
