import { statSync } from "node:fs";
import process from "node:process";
import { type Deadline, DeadlinePassed } from "../budget/deadline.ts";
import { ifPresent } from "../support/files.ts";
import { MINUTE_MS, now } from "../support/time.ts";
import { clientIsAlive } from "./client.ts";
import { currentTranscript, deriveContinuation } from "./continuation.ts";
import { isBeingSealed } from "./end_steps.ts";
import { applyRecord, type Episode } from "./episode.ts";
import type { JournalRecord } from "./records.ts";
import { awaitsContinuation, settle } from "./settling.ts";
import type { Store } from "./store.ts";

export interface RecoveryOptions {
  /** Work out the result, and leave the store as it is. */
  dryRun?: boolean;
  /** Told of what could not be written. Recovery goes on, so that the briefing still has it. */
  onError?: (error: unknown) => void;
}

/** The episodes that are open or unfinished, the most recently heard of first. */
export function unsettledEpisodes(store: Store, ids = store.catalog.unsettled()): Episode[] {
  return ids
    .flatMap((id) => store.read(id) ?? [])
    .sort((a, b) => Date.parse(b.lastSeenAt) - Date.parse(a.lastSeenAt));
}

/**
 * Closes each episode whose client is gone, and finishes each that was closed without its
 * continuation. `episodes` are updated in place, so what was done before the deadline counts.
 */
export async function recover(
  store: Store,
  episodes: Episode[],
  deadline: Deadline,
  { dryRun = false, onError = rethrow }: RecoveryOptions = {},
): Promise<void> {
  for (const episode of episodes) {
    deadline.check();
    if (!episode.ended && await clientIsAlive(episode, deadline)) continue;
    try {
      // Someone may delete the episode meanwhile.
      ifPresent(() => finish(store, episode, deadline, dryRun));
    } catch (error) {
      if (error instanceof DeadlinePassed) throw error;
      onError(error);
      finish(store, episode, deadline, true);
    }
  }
  if (!dryRun) dropStrayMarks(store);
}

function finish(store: Store, episode: Episode, deadline: Deadline, dryRun: boolean): void {
  // The client may have ended in good order, and exited, since the journal was read.
  const current = store.read(episode.id);
  Object.assign(episode, current);
  const inMemory = dryRun || !current || isBeingSealed(episode);
  const add = (record: JournalRecord) =>
    inMemory ? applyRecord(episode, record) : store.append(episode, [record], { sync: true });

  if (!episode.ended) {
    const { pid } = process;
    add({ type: "ended", at: now(), outcome: "interrupted", reason: null, pid, budgetMs: 0 });
  }
  if (awaitsContinuation(episode)) {
    const transcript = currentTranscript(store, episode, deadline);
    add({ ...deriveContinuation(store, episode, transcript), completedLater: true });
  }
  if (!inMemory) settle(store, episode);
}

/** A hook that was killed while opening leaves a mark and no record. */
function dropStrayMarks(store: Store): void {
  for (const id of store.catalog.unsettled()) {
    const size = statSync(store.journalPath(id), { throwIfNoEntry: false })?.size;
    const mark = size
      ? undefined
      : statSync(store.catalog.unsettledPath(id), { throwIfNoEntry: false });
    if (mark && Date.now() - mark.mtimeMs > MINUTE_MS) store.catalog.markSettled(id);
  }
}

function rethrow(error: unknown): never {
  throw error;
}
