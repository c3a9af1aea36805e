// Brings episodes up to date with their transcripts: for good in their own hooks and in recovery, and
// in memory for whoever only looks at them.

import { Deadline } from "../budget/deadline.ts";
import type { Episode, EpisodeWithContinuation } from "../episode/episode.ts";
import { actionOn } from "../episode/phase.ts";
import type { RecordOf } from "../episode/records.ts";
import { PROTOCOLS } from "../providers/runtime.ts";
import {
  previewOf,
  resumedEpisodes,
  settingsOf,
  settle,
  unsettledIds,
  type Workspace,
} from "../store/mod.ts";
import { sleep } from "../support/time.ts";
import { continuationFor, parallelTo } from "./continuation.ts";
import type { HookRun } from "./hook_run.ts";
import { ingest } from "./ingest/ingest.ts";

/** A rewind or an erasure gives back no usage, and the index lists the episode by its weight and time. */
const LASTING = ["model", "tokens", "transcript", "weight", "lastActiveAt"] as const;
/** A rewind undoes no change either. */
const NOT_REWOUND = [
  ...LASTING,
  "files",
  "fileCount",
  "commits",
  "commitCount",
  "completedLater",
] as const;
const LATE_WAIT_MS = 400;
const LATE_POLL_MS = 25;

/** Stores an episode's new turns, and finishes the episodes that it goes on from. */
export function catchUp(workspace: Workspace, episode: Episode, deadline: Deadline): void {
  const { store } = workspace;
  ingest(workspace, episode, deadline);
  for (const earlier of resumedEpisodes(store, episode).reverse()) {
    if (actionOn(earlier, "recovery", workspace) !== "finish") continue;
    finishLater(workspace, store.read(earlier.id, { conversation: "latest" }) ?? earlier, deadline);
  }
}

/** Catches up, and waits a moment for a client that writes late. It tells whether that was enough. */
export async function catchUpUntil(
  hook: HookRun,
  episode: Episode,
  deadline: Deadline,
  isComplete: () => boolean,
): Promise<boolean> {
  const keepMs = Math.max(deadline.remainingMs - LATE_WAIT_MS, deadline.remainingMs / 2);
  for (;; await sleep(LATE_POLL_MS)) {
    catchUp(hook, episode, deadline);
    if (!PROTOCOLS[hook.event.provider].writesLate || isComplete()) return true;
    if (deadline.remainingMs <= keepMs) return false;
  }
}

/** Gives a closed episode the turns and the continuation that no end hook gave it. */
export function finishLater(workspace: Workspace, episode: Episode, deadline: Deadline): void {
  const { store } = workspace;
  const outdated = episode.isOutdated ? episode.continuation : undefined;
  if (!outdated) catchUp(workspace, episode, deadline);
  const fields = outdated?.erased ? LASTING : NOT_REWOUND;
  const standing = outdated && Object.fromEntries(fields.map((field) => [field, outdated[field]]));
  const continuation = finalContinuation(workspace, episode, deadline);
  store.append(episode, [{ ...continuation, completedLater: true, ...standing }], { sync: true });
  if (!store.isPreview) settle(store, episode);
}

/** Looks at the sessions beside the episode too, to tell their changes from its own. */
export function finalContinuation(
  workspace: Workspace,
  episode: Episode,
  deadline: Deadline,
): RecordOf<"continuation"> {
  const others = parallelTo(workspace.store, episode)
    .flatMap(({ id }) => previewed(workspace, id, deadline) ?? []);
  return continuationFor(workspace, episode, others);
}

/** Gives an episode with the continuation that it would get now, and stores nothing. */
export function workSoFar(
  workspace: Workspace,
  episode: Episode,
  deadline = new Deadline(Infinity),
): EpisodeWithContinuation {
  if (episode.continuation) return { ...episode, continuation: episode.continuation };
  const current = previewed(workspace, episode.id, deadline) ?? episode;
  const continuation = finalContinuation(workspace, current, deadline);
  return { ...episode, cursor: current.cursor, continuation };
}

/** Gives a command the history with the turns that no hook has stored yet. Nothing is written. */
export function withLatestTurns<Asker extends Workspace>(asker: Asker): Asker {
  const preview = { ...asker, store: previewOf(asker.store) };
  for (const id of unsettledIds(asker.store)) previewed(preview, id, new Deadline(Infinity));
  return preview;
}

function previewed(workspace: Workspace, id: string, deadline: Deadline): Episode | undefined {
  const store = previewOf(workspace.store);
  const episode = store.read(id, { conversation: "latest" });
  if (episode && !episode.continuation && settingsOf(workspace).recording === "on") {
    ingest({ ...workspace, store }, episode, deadline);
  }
  return episode;
}
