// Finds, as a turn ends, the files that this session and another live one have both changed. Each of
// the two is told at its next prompt.

import type { Deadline } from "../../budget/deadline.ts";
import type { Episode } from "../../episode/episode.ts";
import { editedFiles } from "../../episode/stored_turns.ts";
import { abandonedAmong } from "../../recording/recover.ts";
import { holdOverlaps, unsettledIds, type Workspace } from "../../store/mod.ts";
import { HOUR_MS, isoTime } from "../../support/time.ts";

/** These bound the cost of a turn's end. */
const MOST_SESSIONS = 12;
const MOST_FILES = 200;
/** What a forgotten tab changed this long before a session began is no news to that session. */
const NEWS_MS = 12 * HOUR_MS;

/** `own` must have been read with its conversation. */
export async function findOverlaps(
  workspace: Workspace,
  own: Episode,
  deadline: Deadline,
): Promise<void> {
  const { store } = workspace;
  if (filesOf(own).length === 0) return;
  const others = unsettledIds(store).filter((id) => id !== own.id).slice(0, MOST_SESSIONS)
    .flatMap((id) => {
      deadline.check();
      return store.read(id, { conversation: "latest" }) ?? [];
    })
    .filter((other) =>
      !other.ended && other.opened.session !== own.opened.session && newsTo(other, own).length > 0
    );
  if (others.length === 0) return;
  const gone = await abandonedAmong(others, workspace, deadline);
  for (const other of others.filter((each) => !gone.includes(each))) {
    for (const [told, about] of [[own, other], [other, own]] as const) {
      const { pid } = about.opened.client ?? {};
      const seen = { episode: about.id, pid: pid && workspace.isRunning(pid) ? pid : undefined };
      holdOverlaps(store, told.id, newsTo(told, about).map((path) => ({ ...seen, path })));
    }
  }
}

/** Gives the files of `told` that `other` has changed too. A path is the same in every worktree. */
function newsTo(told: Episode, other: Episode): string[] {
  const own = new Set(filesOf(told));
  return filesOf(other, isoTime(Date.parse(told.opened.at) - NEWS_MS))
    .filter((path) => own.has(path)).slice(0, MOST_FILES);
}

function filesOf({ turns }: Episode, since = ""): string[] {
  return editedFiles(turns.flatMap(({ deeds }) => deeds).filter(({ at }) => at >= since));
}
