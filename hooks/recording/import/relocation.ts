// A transcript that was named may be from another directory or machine. This moves its edits here.

import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { editedFiles } from "../../episode/stored_turns.ts";
import type { Header } from "../../providers/past/archive.ts";
import type { Turn } from "../../providers/transcript/turns.ts";

const MAX_PATHS_TRIED = 50;

/** Gives, for each stretch of turns, a function that makes a path of that project one in `root`. */
export function relocation(header: Header, root: string) {
  const cwd = portable(header.cwd ?? root);
  const absolute = (path: string) => posix.resolve(cwd, portable(path));
  let recordedRoot = header.root && portable(header.root);
  return (turns: Turn[]) => (path: string): string => {
    recordedRoot ||= likeliestRoot(
      cwd,
      editedFiles(turns.flatMap(({ deeds }) => deeds)).map(absolute),
      root,
    );
    const relative = inside(recordedRoot, absolute(path));
    return relative === undefined ? absolute(path) : join(root, relative);
  };
}

/** The session may have begun in a subdirectory. The files that are here tell how far down. */
function likeliestRoot(cwd: string, edited: string[], root: string): string {
  const paths = edited.slice(0, MAX_PATHS_TRIED);
  const foundUnder = (directory: string) =>
    paths.flatMap((path) => inside(directory, path) ?? [])
      .filter((relative) => existsSync(join(root, relative))).length;
  let best = cwd;
  for (
    let above = posix.dirname(cwd);
    above !== posix.dirname(above);
    above = posix.dirname(above)
  ) {
    const isHereToo = existsSync(join(root, inside(above, cwd) ?? ""));
    if (isHereToo && foundUnder(above) > foundUnder(best)) best = above;
  }
  return best;
}

/** Writes a path of any system with slashes, and a drive as its first folder. */
function portable(path: string): string {
  return path.replaceAll("\\", "/").replace(/^[A-Za-z]:\//, (drive) => `/${drive.toUpperCase()}`)
    .replace(/(?<=.)\/$/, "");
}

function inside(directory: string, path: string): string | undefined {
  const [start, wanted] = [path.slice(0, directory.length + 1), `${directory}/`];
  const ignoresCase = /^\/[A-Z]:\//.test(wanted);
  const isInside = ignoresCase ? start.toLowerCase() === wanted.toLowerCase() : start === wanted;
  return isInside ? path.slice(wanted.length) : undefined;
}
