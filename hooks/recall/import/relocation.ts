// A transcript that was named may be from another directory or machine. This moves its edits here.

import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import type { Header } from "../../providers/past/archive.ts";
import type { Edit, Turn } from "../../providers/transcript/turns.ts";

const MAX_PATHS_TRIED = 50;

/** Rewrites the paths that lie in the session's own project, as paths in `root`. */
export function relocateEdits(turns: Turn[], header: Header, root: string): void {
  const edits = turns.flatMap(({ deeds }) => deeds).filter((deed) =>
    deed.kind === "edit"
  ) as Edit[];
  const cwd = portable(header.cwd ?? root);
  for (const edit of edits) edit.path = posix.resolve(cwd, portable(edit.path));
  const recordedRoot = header.root ? portable(header.root) : likeliestRoot(cwd, edits, root);
  for (const edit of edits) {
    const relative = inside(recordedRoot, edit.path);
    if (relative !== undefined) edit.path = join(root, relative);
  }
}

/** The session may have begun in a subdirectory. The files that are here tell how far down. */
function likeliestRoot(cwd: string, edits: Edit[], root: string): string {
  const paths = [...new Set(edits.map(({ path }) => path))].slice(0, MAX_PATHS_TRIED);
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
