// Tells the branch on which one piece of work follows another from a branch that is one piece of work.

import { join } from "node:path";
import { orUnknown } from "../support/errors.ts";
import { listDirectory } from "../support/files.ts";
import { readRef, type Repository } from "./repository.ts";

const USUAL_NAMES = ["main", "master", "trunk", "mainline", "develop", "development", "dev"];
/** Beside one of these, another remote is somebody's fork or a place to deploy to. */
const MAIN_REMOTES = ["origin", "upstream"];

/** The trunk is the remote's default branch or, without one, a branch with a usual name. It runs no git. */
export function isTrunk(repository: Repository, branch: string | null | undefined): boolean {
  if (!branch) return false;
  const remotes = remotesOf(repository);
  const main = remotes.filter((remote) => MAIN_REMOTES.includes(remote));
  const defaults = (main.length > 0 ? main : remotes)
    .flatMap((remote) => defaultBranchOf(repository, remote) ?? []);
  return (defaults.length > 0 ? defaults : USUAL_NAMES).includes(branch);
}

function remotesOf({ commonDir, standIns }: Repository): string[] {
  if (!standIns) return orUnknown(() => listDirectory(join(commonDir, "refs", "remotes"))) ?? [];
  return [...standIns.values()].flatMap((text) =>
    /^ref: refs\/remotes\/([^/]+)/.exec(text)?.[1] ?? []
  );
}

function defaultBranchOf(repository: Repository, remote: string): string | undefined {
  const folder = `refs/remotes/${remote}/`;
  const head = readRef(repository, `${folder}HEAD`);
  if (!head?.startsWith(`ref: ${folder}`)) return undefined;
  const target = head.slice("ref: ".length);
  // Git leaves the pointer behind when the remote renames its default branch.
  return readRef(repository, target) ? target.slice(folder.length) : undefined;
}
