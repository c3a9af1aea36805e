// Reads the lines that changed from git's patches.

import { type Rewrite, rewriteIn } from "../support/fingerprints.ts";
import { type GitCall, runGit } from "./run.ts";

/** Makes git's plumbing print only the changed lines, and name each file as it is now. */
export const BARE_PATCH = ["-p", "--unified=0", "--no-prefix", "--no-ext-diff", "--no-textconv"];

export function literalPaths(paths: string[]): string[] {
  return ["--", ...paths.map((path) => `:(literal)${path}`)];
}

/** Tells how some tracked files in the working tree differ from a commit. */
export async function rewritesSince(call: GitCall, commit: string, paths: string[]) {
  return rewritesIn(
    await runGit(call, ["diff-index", ...BARE_PATCH, commit, ...literalPaths(paths)]),
  );
}

export async function untrackedAmong(call: GitCall, paths: string[]): Promise<string[]> {
  const output = await runGit(call, ["ls-files", "-z", "--others", ...literalPaths(paths)]);
  return output.split("\0").slice(0, -1);
}

/** Gives each file's change by its path. Binary and deleted files are left out. */
export function rewritesIn(patch: string): Map<string, Rewrite> {
  return new Map(
    patch.split(/^diff --git /m).flatMap((part): [string, Rewrite][] => {
      const hunksAt = part.indexOf("\n@@");
      const name = /^\+\+\+ (.+?)\t?$/m.exec(part.slice(0, Math.max(hunksAt, 0)))?.[1];
      return name && name !== "/dev/null" ? [[unquoted(name), rewriteIn(part.slice(hunksAt))]] : [];
    }),
  );
}

/** Git puts a path with a quote, a backslash or a control character into C's quotes. */
export function unquoted(path: string): string {
  const escapes: Record<string, string> = { t: "\t", n: "\n", r: "\r" };
  return path[0] === '"'
    ? path.slice(1, -1).replace(/\\(.)/g, (_, letter) => escapes[letter] ?? letter)
    : path;
}
