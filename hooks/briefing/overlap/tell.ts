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
export function overlapMessage({ store, isRunning }: Workspace, own: Episode): Message | undefined {
  const overlaps = takeOverlaps(store, own.id);
  if (overlaps.length === 0) return undefined;
  const { recall, briefing } = storedSettings(store);
  if (recall === "off" || briefing === "off") return undefined;
  const lines = [...new Map(overlaps.map(({ episode, pid }) => [episode, pid]))].flatMap(
    ([id, pid]) => {
      const other = store.read(id, { conversation: "none" });
      if (!other || other.ended || (pid && !isRunning(pid))) return [];
      const paths = [
        ...new Set(overlaps.flatMap(({ episode, path }) => episode === id ? path : [])),
      ];
      const named = paths.slice(0, NAMED_FILES).map((path) => visible(keepEnd(path, 100))).join(
        ", ",
      );
      const rest = paths.length > NAMED_FILES ? ` and ${paths.length - NAMED_FILES} more` : "";
      const where = isSameWorktree(other, own)
        ? "in this worktree"
        : `in another worktree${
          other.branch ? `, on branch ${visible(keepStart(other.branch, 80))}` : ""
        }`;
      return `Another live session (${shortId(id)}, ${where}) has also changed ${named}${rest}.`;
    },
  );
  return lines.length > 0 ? { text: fenced(lines), notice: `capture: ${lines[0]}` } : undefined;
}
