// Stores an episode from another clone. Its journal appears whole or not at all.

import { rmSync } from "node:fs";
import type { Episode } from "../../episode/episode.ts";
import { firstEpisodeId } from "../../episode/ids.ts";
import type { JournalRecord } from "../../episode/records.ts";
import { Draft } from "../journal/drafts.ts";
import { dropAbridgement, journalPath, type Store } from "../store.ts";
import { dropWords } from "../words/segment_files.ts";
import type { Workspace } from "../workspace.ts";
import { deletionsLike } from "./withdrawals.ts";

/** Whether this clone has forgotten or pruned the episode, or has heard that its author forgot it. */
export function wasDeleted(store: Store, { id, opened }: Episode): boolean {
  const wanted = { episode: id, openedAt: opened.at, pulled: opened.pulled };
  return deletionsLike(store, { ...wanted, sessionKey: firstEpisodeId(opened) }).length > 0;
}

/** Gives false if the episode was deleted meanwhile, or a session here has taken its id. */
export async function storePulled(
  { store, pid }: Workspace,
  episode: Episode,
  records: JournalRecord[],
): Promise<boolean> {
  const draft = new Draft(store, episode.id, pid);
  try {
    draft.add(records);
    return await draft.publish(episode, () => {
      if (wasDeleted(store, episode)) return "refuse";
      return store.read(episode.id, { conversation: "none" })?.opened.pulled ? "replace" : "add";
    });
  } finally {
    draft.remove();
  }
}

/** Removes pulled journals. Unlike a deletion this leaves no record, so they can be pulled again. */
export function discardPulled(store: Store, ids: string[]): void {
  const pulled = ids.filter((id) => store.read(id, { conversation: "none" })?.opened.pulled);
  for (const id of pulled) {
    dropAbridgement(store, id);
    rmSync(journalPath(store, id), { force: true });
  }
  if (pulled.length > 0) dropWords(store, new Set(pulled));
}
