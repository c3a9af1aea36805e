import { lstatSync, type Stats } from "node:fs";
import { dirname } from "node:path";
import type { Deadline } from "../budget/deadline.ts";
import { commitsSince, resolveHead, status, type StatusEntry } from "../git/commands.ts";
import type { Repository } from "../git/repository.ts";
import { ifPresent } from "../support/files.ts";
import { now } from "../support/time.ts";
import type { Episode } from "./episode.ts";
import type { Checkpoint, RecordOf } from "./records.ts";
import { redact } from "./redaction.ts";
import { storedExcerpt } from "./stored_text.ts";

export const MAX_FILES = 200;
const MAX_COMMITS = 50;
const MAX_COMMITS_COUNTED = 1000;

export interface CheckpointRequest {
  episode: Episode;
  repository: Repository;
  trigger: Checkpoint["trigger"];
  /** What changed after this time is someone else's work. */
  untilMs?: number;
}

export async function takeCheckpoint(
  { episode, repository, trigger, untilMs = Infinity }: CheckpointRequest,
  deadline: Deadline,
): Promise<RecordOf<"checkpoint">> {
  const { branch, commit } = await resolveHead(repository, deadline);
  const { head: from = null, at: time } = episode.opened;
  const [uncommitted, commits] = await Promise.all([
    status(repository, deadline),
    commit === null || commit === from
      ? []
      : commitsSince(repository, { from, to: commit, time, limit: MAX_COMMITS_COUNTED }, deadline),
  ]);

  const startedMs = Date.parse(time);
  const ours = uncommitted
    .map((entry) => {
      deadline.check();
      return { path: entry.path, ...lastChange(repository.root, entry) };
    })
    .filter(({ atMs }) => atMs >= startedMs && atMs <= untilMs)
    .sort((a, b) => b.atMs - a.atMs);
  const paths = (missing: boolean) =>
    ours.filter((change) => change.missing === missing).map(({ path }) => path);
  const files = [...new Set([...paths(false), ...commits.flatMap((each) => each.paths)])];

  return {
    type: "checkpoint",
    at: now(),
    trigger,
    branch,
    head: commit,
    commits: commits.slice(0, MAX_COMMITS).map(({ hash, subject }) => ({
      hash,
      subject: storedExcerpt(subject, 200),
    })),
    commitCount: commits.length,
    files: files.slice(0, MAX_FILES).map(redact),
    fileCount: files.length,
    missingFiles: paths(true).slice(0, MAX_FILES).map(redact),
    uncommittedCount: uncommitted.length,
  };
}

function lastChange(root: string, { path, code }: StatusEntry): { atMs: number; missing: boolean } {
  let target = `${root}/${path}`;
  let stats = stat(target);
  // A rename keeps the modification time, and moves only the change time.
  if (stats) return { atMs: code[0] === "A" ? changeTime(stats) : stats.mtimeMs, missing: false };
  // A deletion can be no later than the last change to the directory above.
  while (!stats) stats = stat(target = dirname(target));
  return { atMs: stats.mtimeMs, missing: true };
}

/** Deno cuts it to the second, which could put it before the episode. */
function changeTime({ ctimeMs }: Stats): number {
  return ctimeMs % 1000 === 0 ? ctimeMs + 999 : ctimeMs;
}

function stat(path: string): Stats | undefined {
  return ifPresent(() => lstatSync(path, { throwIfNoEntry: false }));
}
