import { realpathSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import type { Episode } from "../../episode/episode.ts";
import { isClientsOwnFile } from "../../providers/own_files.ts";
import type { Deed } from "../../providers/transcript/turns.ts";
import { storedExcerpt } from "../../redaction/stored_text.ts";

/**
 * Makes a function that lists the project's files among some edits, the latest first, by their paths
 * from the top of the working tree. Scratch files, plans and the client's memory are left out.
 */
export function projectFileLister({ worktree = sep, cwd = worktree }: Episode) {
  const known = new Map<string, string | undefined>();
  const inside = (absolute: string) =>
    absolute.startsWith(worktree + sep) ? absolute.slice(worktree.length + 1) : undefined;
  const projectPath = (path: string) => {
    const absolute = resolve(cwd, path);
    const relative = inside(absolute) ?? inside(throughLinks(absolute));
    const counts = relative && !relative.startsWith(`.git${sep}`) && !isClientsOwnFile(relative);
    return counts ? storedExcerpt(relative, 1000) : undefined;
  };
  return (deeds: Deed[]): string[] => {
    const paths = deeds.flatMap((deed) => {
      if (deed.kind !== "edit") return [];
      if (!known.has(deed.path)) known.set(deed.path, projectPath(deed.path));
      return known.get(deed.path) ?? [];
    });
    return [...new Set(paths.reverse())];
  };
}

function throughLinks(path: string): string {
  try {
    return join(realpathSync.native(dirname(path)), basename(path));
  } catch {
    return path;
  }
}
