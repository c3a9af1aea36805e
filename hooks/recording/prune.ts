import { phaseOf } from "../episode/phase.ts";
import { allEpisodes, deleteEpisode, type Workspace } from "../store/mod.ts";

/** Deletes the closed episodes that have had no event and no note for `ageMs`, and gives their ids. */
export function pruneEpisodes(workspace: Workspace, ageMs: number, dryRun: boolean): string[] {
  const { store, clock } = workspace;
  const limitMs = clock() - ageMs;
  const ids: string[] = [];
  for (const episode of allEpisodes(store)) {
    const phase = phaseOf(episode, workspace);
    if (phase === "open" || phase === "sealing") continue;
    const times = [episode.lastSeenAt, ...episode.notes.map(({ at }) => at)];
    if (times.some((at) => Date.parse(at) >= limitMs)) continue;
    if (!dryRun) deleteEpisode(store, episode, "prune", clock);
    ids.push(episode.id);
  }
  return ids;
}
