// The bare repository in the store that `push` and `pull` work in, so that the project's own has none
// of capture's refs or objects. It only copies what the remotes hold, and may be deleted at any time.

import { lstatSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isSideRepository, makeSideRepository } from "../git/exchange/side_repository.ts";
import { RemoteFailure } from "../git/exchange/transport.ts";
import type { GitCall } from "../git/run.ts";
import { identifyProcess, whichAreGone } from "../platform/processes.ts";
import { dropSyncCache, settingsOf, type Store, type Workspace } from "../store/mod.ts";
import { errorCode } from "../support/errors.ts";
import { makePrivateDirectory, readText, removeFile } from "../support/files.ts";
import { parseObject } from "../support/json.ts";
import { MINUTE_MS, sleep } from "../support/time.ts";

const LOCK = "git.lock";
const POLL_MS = 50;
const LONGEST_WAIT_MS = 2 * MINUTE_MS;
/** Past this age a lock is taken over, even if its holder cannot be seen to be gone. */
export const LONGEST_EXCHANGE_MS = 10 * MINUTE_MS;
/** A lock is empty only between being made and being written, unless its holder died there. */
const LONGEST_EMPTY_MS = 2000;

/** One exchange's use of the cache. */
export interface CacheCall extends GitCall {
  gitDir: string;
  /** A ref has lost commits, which may hold withdrawn text. The cache then ends with the exchange. */
  isSpent?: boolean;
}

export function cachePath({ directory }: Store): string {
  return join(directory, "sync", "git");
}

/** Runs one exchange at a time. If the cache is damaged, or deleted meanwhile, it runs once more. */
export async function withCache<T>(
  { workspace, git }: { workspace: Workspace; git: CacheCall },
  exchange: () => Promise<T>,
): Promise<T> {
  const { store } = workspace;
  const unlock = await lock(workspace, git);
  const afresh = () => {
    dropSyncCache(store);
    makeSideRepository(git.gitDir, git.repository);
  };
  try {
    if (!isSideRepository(git.gitDir)) afresh();
    // With `prompts off` the store may keep no prose. What root leaves there, its owner could not delete.
    git.isSpent = settingsOf(workspace).prompts !== "on" ||
      statSync(git.gitDir).uid !== statSync(store.directory).uid;
    return await exchange().catch((error) => {
      if (error instanceof RemoteFailure && isSideRepository(git.gitDir)) throw error;
      git.deadline.check();
      afresh();
      return exchange();
    });
  } finally {
    if (git.isSpent) dropSyncCache(store);
    unlock();
  }
}

async function lock({ store, pid, clock, env }: Workspace, { deadline }: GitCall) {
  const path = join(store.directory, "sync", LOCK);
  const self = JSON.stringify(identifyProcess(pid) ?? { pid });
  makePrivateDirectory(join(store.directory, "sync"));
  for (let waitedMs = 0;; waitedMs += POLL_MS) {
    try {
      writeFileSync(path, self, { flag: "wx" });
      return () => removeFile(path);
    } catch (error) {
      if (errorCode(error) !== "EEXIST") throw error;
    }
    const text = readText(path);
    const ageMs = clock() - (lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? clock());
    const named = parseObject(text ?? "");
    const holder = { ...named, pid: Number(named?.pid), ageMs };
    const isAbandoned = holder.pid
      ? ageMs > LONGEST_EXCHANGE_MS || (await whichAreGone([holder], deadline, env)).get(holder)
      : ageMs > LONGEST_EMPTY_MS;
    if (isAbandoned && readText(path) === text) {
      removeFile(path);
      // The exchange that was killed may have left git's locks, or text that it was to drop.
      dropSyncCache(store);
    } else if (waitedMs >= LONGEST_WAIT_MS) {
      throw new Error(`Process ${holder.pid} is still pushing or pulling this clone's episodes.`);
    } else await sleep(POLL_MS);
  }
}
