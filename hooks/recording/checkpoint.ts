import { existsSync, lstatSync, type Stats } from "node:fs";
import { dirname } from "node:path";
import type { Episode } from "../episode/episode.ts";
import type { Checkpoint, RecordOf } from "../episode/records.ts";
import { creationOf } from "../git/branch_identity.ts";
import { commitsSince, resolveHead, status, type StatusEntry } from "../git/commands.ts";
import { findRepository } from "../git/repository.ts";
import type { GitCall } from "../git/run.ts";
import { changeTimeMs } from "../platform/file_times.ts";
import { redact } from "../redaction/redact.ts";
import { storedExcerpt } from "../redaction/stored_text.ts";
import { ifPresent } from "../support/files.ts";
import { type Clock, now } from "../support/time.ts";

export const MAX_FILES = 200;
/** A start looks at this many uncommitted files, to see whether they are as they were left. */
const MAX_FOLLOWED = 20;
const MAX_SUBMODULES = 8;
const MAX_COMMITS = 50;
const MAX_COMMITS_COUNTED = 1000;

export interface CheckpointRequest {
  episode: Episode;
  clock: Clock;
  trigger: Checkpoint["trigger"];
  /** What changed after this time is someone else's work. */
  untilMs?: number;
}

/** Records git's state, with the files and commits that have changed since the episode began. */
export async function takeCheckpoint(
  git: GitCall,
  { episode, clock, trigger, untilMs = Infinity }: CheckpointRequest,
): Promise<RecordOf<"checkpoint">> {
  const { branch, commit } = await resolveHead(git);
  const { head: from = null, at: time } = episode.opened;
  const [entries, commits] = await Promise.all([
    status(git),
    commit === null || commit === from
      ? []
      : commitsSince(git, { from, to: commit, time, limit: MAX_COMMITS_COUNTED }),
  ]);

  const startedMs = Date.parse(time);
  const dated = entries
    .map((entry) => {
      git.deadline.check();
      return { path: entry.path, ...lastChange(git.repository.root, entry) };
    })
    .sort((a, b) => b.atMs - a.atMs);
  const ours = dated.filter(({ atMs }) => atMs >= startedMs && atMs <= untilMs);
  const paths = (missing: boolean) =>
    ours.filter((change) => (change.modifiedMs === null) === missing).map(({ path }) => path);
  const inside = await changesInSubmodules(git, entries, { startedMs, untilMs }, time);
  const files = [
    ...new Set([...paths(false), ...inside, ...commits.flatMap((each) => each.paths)]),
  ];

  return {
    type: "checkpoint",
    at: now(clock),
    trigger,
    branch,
    branchId: branch ? creationOf(git.repository, branch)?.id : undefined,
    head: commit,
    commits: commits.slice(0, MAX_COMMITS).map(({ hash, subject }) => ({
      hash,
      subject: storedExcerpt(subject, 200),
    })),
    commitCount: commits.length,
    files: files.slice(0, MAX_FILES).map(redact),
    fileCount: files.length,
    missingFiles: paths(true).slice(0, MAX_FILES).map(redact),
    uncommittedCount: entries.length,
    uncommitted: dated.slice(0, MAX_FOLLOWED).filter(({ path }) => redact(path) === path)
      .map(({ path, modifiedMs }) => ({ path, modifiedMs })),
  };
}

/** Git reports only a submodule's folder, whose own time says nothing of what happened inside. */
async function changesInSubmodules(
  git: GitCall,
  entries: StatusEntry[],
  period: { startedMs: number; untilMs: number },
  time: string,
): Promise<string[]> {
  const { root } = git.repository;
  const submodules = entries.filter(({ path, code }) =>
    code !== "??" && existsSync(`${root}/${path}/.git`)
  );
  const lists = await Promise.all(
    submodules.slice(0, MAX_SUBMODULES).map(async ({ path }) => {
      const repository = findRepository(`${root}/${path}`);
      if (repository?.root !== `${root}/${path}`) return [];
      const inner = { ...git, repository };
      const { commit } = await resolveHead(inner);
      const [changed, commits] = await Promise.all([
        status(inner),
        commit === null
          ? []
          : commitsSince(inner, { from: null, to: commit, time, limit: MAX_COMMITS }),
      ]);
      const edited = changed.filter((entry) => {
        const { atMs } = lastChange(repository.root, entry);
        return atMs >= period.startedMs && atMs <= period.untilMs;
      });
      const files = [
        ...edited.map((entry) => entry.path),
        ...commits.flatMap((each) => each.paths),
      ];
      return [...(commits.length > 0 ? [path] : []), ...files.map((file) => `${path}/${file}`)];
    }),
  );
  return lists.flat();
}

function lastChange(
  root: string,
  { path, code }: StatusEntry,
): { atMs: number; modifiedMs: number | null } {
  let target = `${root}/${path}`;
  let stats = stat(target);
  // A rename keeps the modification time, and moves only the change time.
  if (stats) {
    return {
      atMs: code[0] === "A" ? changeTimeMs(stats) : stats.mtimeMs,
      modifiedMs: stats.mtimeMs,
    };
  }
  // A deletion can be no later than the last change to the directory above.
  while (!stats) stats = stat(target = dirname(target));
  return { atMs: stats.mtimeMs, modifiedMs: null };
}

function stat(path: string): Stats | undefined {
  return ifPresent(() => lstatSync(path, { throwIfNoEntry: false }));
}
