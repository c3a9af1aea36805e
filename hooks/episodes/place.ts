import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import process from "node:process";
import { PROJECT_BUNDLES } from "../bundles.ts";
import { ancestors, findRepository, type Repository } from "../git/repository.ts";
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

export function findPlace(directory: string): Place {
  const repository = findRepository(directory);
  const root = repository?.root ?? projectRoot(directory);
  const usual = repository
    ? join(repository.commonDir, "capture")
    : join(userStateDirectory(), "projects", shortHash(root));
  return { root, repository, store: resolve(process.env.CAPTURE_STORE_DIR || usual) };
}

/** Outside git: the nearest directory that has the bundles, or else `directory` itself. */
function projectRoot(directory: string): string {
  const candidates = existsSync(directory) ? [...ancestors(directory)] : [];
  return candidates.find((candidate) => existsSync(join(candidate, PROJECT_BUNDLES))) ??
    candidates[0] ?? resolve(directory);
}
