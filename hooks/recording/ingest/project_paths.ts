import { resolve } from "node:path";
import type { SessionContext } from "../../episode/records.ts";
import { isClientsOwnFile } from "../../providers/runtime.ts";
import { pathInside, throughLinks } from "../../support/paths.ts";

/**
 * Gives an edited file's path from the top of the working tree. Scratch files, plans and the client's
 * memory have none.
 */
export function projectPath({ worktree, cwd }: SessionContext, path: string): string | undefined {
  if (worktree === undefined) return undefined;
  const absolute = resolve(cwd ?? worktree, path);
  const relative = pathInside(worktree, absolute) ?? pathInside(worktree, throughLinks(absolute));
  return relative?.startsWith(".git/") || isClientsOwnFile(relative ?? "") ? undefined : relative;
}
