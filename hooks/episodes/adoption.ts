import { cpSync, existsSync, renameSync, rmSync } from "node:fs";
import process from "node:process";
import { type Place, storeOutsideGit } from "./place.ts";
import { Store } from "./store.ts";

/** The place's store. After a `git init`, the history from before moves into it first. */
export function storeAt({ root, repository, store }: Place): Store {
  if (repository && store.startsWith(repository.commonDir) && !existsSync(store)) {
    const earlier = storeOutsideGit(root);
    if (existsSync(earlier)) move(earlier, store);
  }
  return new Store(store);
}

/** Across file systems, and all at once for any other hook. */
function move(from: string, to: string): void {
  const copy = `${to}.${process.pid}.tmp`;
  try {
    cpSync(from, copy, { recursive: true });
    renameSync(copy, to);
  } catch (error) {
    rmSync(copy, { recursive: true, force: true });
    // Another hook may have been quicker.
    if (!existsSync(to)) throw error;
    return;
  }
  rmSync(from, { recursive: true, force: true });
}
