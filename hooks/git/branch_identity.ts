// Tells a branch from an earlier one of the same name. A branch's log begins when the branch is made,
// moves with it when it is renamed, and is deleted with it.

import { statSync } from "node:fs";
import { join } from "node:path";
import { orUnknown } from "../support/errors.ts";
import { readStart } from "../support/files.ts";
import { shortHash } from "../support/hash.ts";
import { entriesIn, headLogPath, type ReflogEntry } from "./reflog.ts";
import type { Repository } from "./repository.ts";

export interface Creation extends ReflogEntry {
  id: string;
}

const FIRST_LINE_BYTES = 2048;
/** File times are a little coarse, and so is the moment at which `git gc` rewrites every log. */
const SLACK_MS = 50;

export function branchLogPath({ commonDir }: Repository, branch: string): string {
  return join(commonDir, "logs", "refs", "heads", branch.replaceAll("..", "_"));
}

/** Reads how a branch was made. It is `undefined` if git keeps no log, or has expired that entry. */
export function creationOf(repository: Repository, branch: string): Creation | undefined {
  const path = branchLogPath(repository, branch);
  const start = repository.standIns?.get(path) ??
    orUnknown(() => readStart(path, FIRST_LINE_BYTES));
  const [line = ""] = start?.toString().split("\n", 1) ?? [];
  const [entry] = entriesIn(line);
  if (!entry || /[^0]/.test(entry.from)) return undefined;

  // A script can make a branch twice in a second. The log's own age then tells the two apart.
  const bornMs = birthOf(path);
  const isBornThen = bornMs > entry.atMs - SLACK_MS && bornMs < entry.atMs + 1000 + SLACK_MS;
  const isExact = isBornThen &&
    Math.abs(bornMs - birthOf(headLogPath(repository.commonDir))) > SLACK_MS;
  return {
    ...entry,
    atMs: isBornThen ? bornMs : entry.atMs + 999,
    id: shortHash(line) + (isExact ? `.${bornMs - entry.atMs + SLACK_MS}` : ""),
  };
}

/** Whether two ids are of one branch. The part after the dot is lost when git rewrites the log. */
export function isSameBranch(id: string, other: string): boolean {
  return id === other || id.split(".")[0] === other || other.split(".")[0] === id;
}

function birthOf(path: string): number {
  return Math.floor(orUnknown(() => statSync(path, { throwIfNoEntry: false }))?.birthtimeMs ?? 0);
}
