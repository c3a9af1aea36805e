// Stores an episode from another clone. Its journal appears whole or not at all.

import type { Episode } from "../../episode/episode.ts";
import type { JournalRecord } from "../../episode/records.ts";
import { Draft } from "../journal/drafts.ts";
import type { Workspace } from "../workspace.ts";

/** Gives false if it is no longer wanted by then, or a session here has taken its id. */
export async function storePulled(
  { store, pid }: Workspace,
  episode: Episode,
  records: JournalRecord[],
  isWanted: () => boolean,
): Promise<boolean> {
  const draft = new Draft(store, episode.id, pid);
  try {
    draft.add(records);
    return await draft.publish(episode, () => {
      if (!isWanted()) return "refuse";
      return store.read(episode.id, { conversation: "none" })?.opened.pulled ? "replace" : "add";
    });
  } finally {
    draft.remove();
  }
}
