// A transcript shows what the model's edit tools wrote, and not what its commands did. For the files
// that a command may have changed, git is asked which lines are new, so that `why` can find them.

import { lstatSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Episode } from "../episode/episode.ts";
import type { RecordOf } from "../episode/records.ts";
import { rewritesSince, untrackedAmong } from "../git/patches.ts";
import type { GitCall } from "../git/run.ts";
import type { Transcript } from "../providers/transcript/turns.ts";
import { addedLines, fingerprintsOf } from "../support/fingerprints.ts";
import { mayWrite } from "./continuation/checks/kinds.ts";

const MAX_FILES = 30;
const MAX_FILE_BYTES = 256 << 10;
const MAX_CHARACTERS = 40_000;

interface Suspect {
  path: string;
  /** The time of the last turn with a command that names the file. */
  turnAt?: string;
}

/** Lists the changed files that no edit tool explains, and those that a writing command names. */
export function changedByCommands(episode: Episode, { status, turns }: Transcript): Suspect[] {
  const edited = new Set(episode.turns?.flatMap(({ files }) => files));
  const runs = turns.flatMap(({ at, deeds, isEarlier }) =>
    deeds.flatMap((deed) => !isEarlier && deed.kind === "run" ? { at, command: deed.command } : [])
  );
  const verdicts = new Map<string, boolean>();
  const writes = ({ command }: { command: string }) => {
    // Staging and committing name files, and change none.
    const rest = () => command.replace(/\bgit (?:add|commit|push)\b[^&;\n]*/g, "ls");
    if (!verdicts.has(command)) verdicts.set(command, mayWrite(rest()));
    return verdicts.get(command);
  };
  return (episode.continuation?.files ?? []).flatMap((path) => {
    const name = basename(path);
    const naming = runs.findLast((run) => run.command.includes(name) && writes(run));
    const isSuspect = naming || (!edited.has(path) && (status !== "read" || runs.some(writes)));
    return isSuspect ? { path, turnAt: naming?.at } : [];
  }).slice(0, MAX_FILES);
}

/** Takes the fingerprints of the lines that those files have gained since the episode began. */
export async function fingerprintFiles(
  git: GitCall,
  { opened }: Episode,
  suspects: Suspect[],
): Promise<RecordOf<"fingerprints">["files"]> {
  const { root } = git.repository;
  const paths = suspects.map(({ path }) => path).filter((path) => {
    const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
    return stats?.isFile() && stats.size <= MAX_FILE_BYTES;
  });
  if (paths.length === 0 || opened.head === undefined) return [];
  const [rewrites, created] = opened.head === null
    ? [new Map(), paths]
    : await Promise.all([rewritesSince(git, opened.head, paths), untrackedAmong(git, paths)]);
  for (const path of created) rewrites.set(path, { after: readFileSync(join(root, path), "utf8") });

  let room = MAX_CHARACTERS;
  return suspects.flatMap((suspect) => {
    const rewrite = rewrites.get(suspect.path);
    const lines = rewrite && room > 0 ? fingerprintsOf(addedLines(rewrite)) : undefined;
    return lines !== undefined && (room -= lines.length) >= 0 ? { ...suspect, lines } : [];
  });
}
