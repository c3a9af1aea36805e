// Tells a session, with a prompt, of the files that another live session has changed too.

import type { Episode } from "../../episode/episode.ts";
import { shortId } from "../../episode/ids.ts";
import { isSameWorktree } from "../../episode/thread.ts";
import type { Message } from "../../providers/protocol.ts";
import { storedSettings, takeOverlaps, type Workspace } from "../../store/mod.ts";
import { keepEnd, keepStart, visible } from "../../support/text.ts";
import { fenced } from "../fence.ts";

const NAMED_FILES = 3;

/** With nothing to tell, it costs one look for a file. */
export function overlapMessage(workspace: Workspace, own: Episode): Message | undefined {
  const overlaps = takeOverlaps(workspace.store, own.id);
  return overlaps.length > 0 ? toldOf(workspace, own, overlaps) : undefined;
}

function toldOf(
  { store, isRunning }: Workspace,
  own: Episode,
  overlaps: ReturnType<typeof takeOverlaps>,
): Message | undefined {
  const { recall, briefing } = storedSettings(store);
  if (recall === "off" || briefing === "off") return undefined;
  const pids = new Map(overlaps.map(({ episode, pid }) => [episode, pid]));
  const lines = [...pids].flatMap(([id, pid]) => {
    const other = store.read(id, { conversation: "none" });
    if (!other || other.ended || (pid && !isRunning(pid))) return [];
    const paths = overlaps.flatMap(({ episode, path }) => episode === id ? path : []);
    const name = `${shortId(id)}, ${whereIs(other, own)}`;
    return `Another live session (${name}) has also changed ${listOf([...new Set(paths)])}.`;
  });
  return lines.length > 0 ? { text: fenced(lines), notice: `capture: ${lines[0]}` } : undefined;
}

function whereIs(other: Episode, own: Episode): string {
  if (isSameWorktree(other, own)) return "in this worktree";
  const branch = other.branch ? `, on branch ${visible(keepStart(other.branch, 80))}` : "";
  return `in another worktree${branch}`;
}

function listOf(paths: string[]): string {
  const named = paths.slice(0, NAMED_FILES).map((path) => visible(keepEnd(path, 100)));
  const rest = paths.length - named.length;
  return named.join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
