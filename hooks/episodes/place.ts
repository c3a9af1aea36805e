import { existsSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import process from "node:process";
import { PROJECT_BUNDLES } from "../bundles.ts";
import { ancestors, findRepository, mainCheckout, type Repository } from "../git/repository.ts";
import { userDirectory } from "../support/environment.ts";
import { shortHash } from "../support/hash.ts";

/** Where work is going on, and where its history is kept. */
export interface Place {
  /** The top of the working tree or, outside git, of the project. */
  root: string;
  repository: Repository | undefined;
  /** The store's directory. It need not exist yet. */
  store: string;
}

export function userStateDirectory(): string {
  return join(userDirectory("XDG_STATE_HOME", ".local/state"), "capture");
}

/** `stores` takes each project's store out of its usual place, if it is an absolute path. */
export function findPlace(directory: string, stores = process.env.CAPTURE_STORE_DIR ?? ""): Place {
  const repository = findRepository(directory);
  const root = repository?.root ?? projectRoot(directory);
  const store = isAbsolute(stores)
    ? join(stores, shortHash(repository ? mainCheckout(repository) : root))
    : repository
    ? join(repository.commonDir, "capture")
    : storeOutsideGit(root);
  return { root, repository, store };
}

export function storeOutsideGit(root: string): string {
  return join(userStateDirectory(), "projects", shortHash(root));
}

/** Outside git: the nearest directory that has the bundles, or else `directory` itself. */
function projectRoot(directory: string): string {
  const candidates = existsSync(directory) ? [...ancestors(directory)] : [];
  return candidates.find((candidate) => existsSync(join(candidate, PROJECT_BUNDLES))) ??
    candidates[0] ?? resolve(directory);
}
