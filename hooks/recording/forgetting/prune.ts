// Deletes old episodes to make room. Unlike `forget`, it leaves other episodes and remotes as they are.

import { phaseOf } from "../../episode/phase.ts";
import {
  allIds,
  type Deletion,
  dropSyncCache,
  flushMarks,
  lifetimes,
  recordAndRemove,
  type Workspace,
} from "../../store/mod.ts";
import { guestNotes, NO_PROVIDER } from "../notes.ts";
import { deleteEpisodes, deletionsOf, type Doomed, recordDeletions } from "./deletions.ts";

/** Deletes the closed episodes that have had no event and no note for `ageMs`, and gives their ids. */
export async function pruneEpisodes(
  workspace: Workspace,
  ageMs: number,
  dryRun: boolean,
): Promise<string[]> {
  const { store, clock } = workspace;
  const doomed: Doomed[] = [];
  const deletions: Deletion[] = [];
  for (const { episode, kept } of episodesToPrune(workspace, clock() - ageMs)) {
    doomed.push({ id: episode.id, kept });
    if (!dryRun) deletions.push(...deletionsOf(workspace, episode, "prune"));
  }
  if (dryRun) return doomed.map(({ id }) => id);
  if (doomed.length > 0) dropSyncCache(store);
  await recordAndRemove(
    store,
    () => recordDeletions(workspace, deletions),
    async () => {
      await flushMarks(store, deletions.map(({ sessionKey }) => sessionKey));
      await deleteEpisodes(workspace, doomed);
    },
  );
  return doomed.map(({ id }) => id);
}

function* episodesToPrune(workspace: Workspace, limitMs: number) {
  const { store } = workspace;
  const isOld = (at: string) => Date.parse(at) < limitMs;
  const young = new Set(lifetimes(store).filter(({ from }) => !isOld(from)).map(({ id }) => id));
  for (const id of allIds(store)) {
    // An id may have been used again, so the index only says which need not be read whole.
    const isYoung = young.has(id) &&
      !isOld(store.read(id, { conversation: "none" })?.lastSeenAt ?? "");
    const episode = isYoung ? undefined : store.read(id);
    if (!episode) continue;
    const phase = phaseOf(episode, workspace);
    if (phase === "open" || phase === "sealing") continue;
    if (![episode.lastSeenAt, ...episode.notes.map(({ at }) => at)].every(isOld)) continue;
    const guests = guestNotes(workspace, episode);
    const kept = episode.notes.filter((note) => note.pinned || guests.includes(note));
    if (episode.opened.provider !== NO_PROVIDER || kept.length === 0) yield { episode, kept };
  }
}
