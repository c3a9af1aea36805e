// Tells a branch from an earlier one of the same name. A branch's log begins when the branch is made,
// moves with it when it is renamed, and is deleted with it. Only `git switch -C` and its like make a
// branch anew and keep the log.

import { statSync } from "node:fs";
import { join } from "node:path";
import { orUnknown } from "../support/errors.ts";
import { readStart } from "../support/files.ts";
import { shortHash } from "../support/hash.ts";
import { entriesIn, headLogPath, type ReflogEntry } from "./reflog.ts";
import type { Repository } from "./repository.ts";
import { isTrunk } from "./trunk.ts";

export interface Creation extends ReflogEntry {
  id: string;
  /** If it was made anew, the id of the branch whose log it kept. */
  formerId?: string;
}

const MAX_LOG_BYTES = 1 << 20;
const RESET = "\tbranch: Reset to ";
/** File times are a little coarse, and so is the moment at which `git gc` rewrites every log. */
const SLACK_MS = 50;

export function branchLogPath({ commonDir }: Repository, branch: string): string {
  return join(commonDir, "logs", "refs", "heads", branch.replaceAll("..", "_"));
}

/** Reads how a branch was made. It is `undefined` if git keeps no log, or has expired that entry. */
export function creationOf(repository: Repository, branch: string): Creation | undefined {
  const path = branchLogPath(repository, branch);
  const log = repository.standIns?.get(path) ?? orUnknown(() => readStart(path, MAX_LOG_BYTES)) ??
    "";
  const first = firstCreation(repository, path, log.slice(0, log.indexOf("\n")).toString());
  // Most logs need not be decoded past their first line.
  const text = log.includes(RESET) && !isTrunk(repository, branch) && log.toString();
  const anew = text && entriesIn(text).findLast((entry) => makesAnew(entry, branch, text));
  if (!anew) return first;
  const id = shortHash(anew.to, `${anew.atMs}`);
  return { ...anew, atMs: anew.atMs + 999, id, formerId: first?.id };
}

/** A branch stays the same if it is only set to its remote's, or to one of its own commits. */
function makesAnew({ from, to, message }: ReflogEntry, branch: string, log: string): boolean {
  const target = /^branch: Reset to (?!HEAD.|@.)(.+)/.exec(message)?.[1];
  if (!target || from === to) return false;
  const name = target.replace(/^(?:refs\/remotes\/)?[^/]+\/|[~^].*/g, "");
  return name !== branch && !log.includes(`renamed refs/heads/${name} to `);
}

function firstCreation(repository: Repository, path: string, line: string): Creation | undefined {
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
