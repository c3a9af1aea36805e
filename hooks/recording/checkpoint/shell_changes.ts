// A transcript shows what the model's edit tools wrote, and not what its commands did. For the files
// that a command may have changed, git is asked which lines are new, so that `why` can find them.

import { lstatSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Episode } from "../../episode/episode.ts";
import type { RecordOf } from "../../episode/records.ts";
import { editedFiles } from "../../episode/stored_turns.ts";
import { rewritesSince, untrackedAmong } from "../../git/patches.ts";
import type { GitCall } from "../../git/run.ts";
import { storedFingerprints } from "../../redaction/stored_text.ts";
import { mayWrite } from "../../digest/checks/kinds.ts";

const MAX_FILES = 30;
const MAX_FILE_BYTES = 256 << 10;
const MAX_CHARACTERS = 40_000;

interface Suspect {
  path: string;
  /** The time of the last turn with a command that names the file. */
  turnAt?: string;
}

/** Lists the changed files that no edit tool explains, and those that a writing command names. */
export function changedByCommands({ turns, continuation }: Episode): Suspect[] {
  const edited = new Set(editedFiles(turns.flatMap(({ deeds }) => deeds)));
  const writers = turns.flatMap(({ at, deeds }) =>
    deeds.flatMap((deed) => {
      if (deed.kind !== "run" || !deed.mayWrite) return [];
      // Staging and committing name files, and change none.
      const rest = deed.command.replace(/\bgit (?:add|commit|push)\b[^&;\n]*/g, "ls");
      return rest === deed.command || mayWrite(rest) ? { at, command: deed.command } : [];
    })
  );
  const isUnexplained = continuation?.transcript.status !== "read" || writers.length > 0;
  return (continuation?.files ?? []).flatMap((path) => {
    const naming = writers.findLast(({ command }) => command.includes(basename(path)));
    const isSuspect = naming || (!edited.has(path) && isUnexplained);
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
    const lines = rewrite && room > 0 ? storedFingerprints(rewrite) : undefined;
    return lines !== undefined && (room -= lines.length) >= 0 ? { ...suspect, lines } : [];
  });
}
