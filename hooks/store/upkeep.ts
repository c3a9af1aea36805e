// Checks a store and brings it up to date. Listing a journal twice does no harm, so hooks may go on
// running while the index is rebuilt.

import { accessSync, constants, existsSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Deadline } from "../budget/deadline.ts";
import { orderOf, orderOfNote } from "../episode/order.ts";
import { actionOn } from "../episode/phase.ts";
import { ancestors } from "../git/repository.ts";
import { addStoresMarks } from "./deletion/marks.ts";
import { hasOldMarks, moveOldMarks } from "./deletion/old_marks.ts";
import {
  idsMissingFrom,
  indexCovers,
  listNote,
  listOpening,
  markCovered,
  markLatest,
  markUnsettled,
  openings,
} from "./episode_index.ts";
import { indexInMemory } from "./index_files.ts";
import { listAsSettled } from "./sessions.ts";
import { advanceClock, hasClock } from "./steady_clock.ts";
import { allIds, journalPath, journalsDirectory, Store } from "./store.ts";

const RECENT_JOURNALS = 200;
const PROBE_BYTES = 8192;

function lacksIndex(store: Store): boolean {
  return !indexCovers(store, "complete") && existsSync(journalsDirectory(store));
}

function lacksClock(store: Store): boolean {
  return !hasClock(store) && existsSync(journalsDirectory(store));
}

/** Gives a reader the store with a whole index. A lost one is rebuilt in memory, not on disk. */
export function withWholeIndex(store: Store): Store {
  return lacksIndex(store) ? withNewIndex(store) : store;
}

function withNewIndex(store: Store): Store {
  const view = new Store(store.directory, { index: indexInMemory(), skipped: store.skipped });
  rebuildIndex(view);
  return view;
}

export function rebuildLostIndex(store: Store): void {
  if (lacksIndex(store)) rebuildIndex(store);
}

/** Whether {@linkcode doUpkeep} has anything to do. */
export function isBehind(store: Store): boolean {
  return (lacksIndex(store) && !indexCovers(store, "recent")) || lacksClock(store) ||
    hasOldMarks(store);
}

/** Does the upkeep that a start has time for: of a lost index, it rebuilds enough for a briefing. */
export function doUpkeep(store: Store, deadline: Deadline): void {
  if (lacksIndex(store) && !indexCovers(store, "recent")) {
    const newestFirst = allIds(store).map((id) => {
      deadline.check();
      return { id, ms: statSync(journalPath(store, id), { throwIfNoEntry: false })?.mtimeMs ?? 0 };
    }).sort((a, b) => b.ms - a.ms);
    listJournals(store, newestFirst.slice(0, RECENT_JOURNALS).map(({ id }) => id));
    markCovered(store, newestFirst.length > RECENT_JOURNALS ? "recent" : "complete");
  }
  if (lacksClock(store)) {
    const [latest] = openings(store);
    const episode = store.read(latest?.id, { conversation: "none" });
    if (episode) advanceClock(store, orderOf(episode));
  }
  if (hasOldMarks(store)) moveOldMarks(store, addStoresMarks, deadline);
}

/** Does all the upkeep, and tells whether the index had to be rebuilt. */
export function repairStore(store: Store): boolean {
  moveOldMarks(store, addStoresMarks);
  const isStale = lacksIndex(store) || unlistedCount(store) > 0;
  if (isStale) rebuildIndex(store);
  return isStale;
}

/** Counts the journals that some part of the index lacks, as after a power cut or a restored backup. */
export function unlistedCount(store: Store): number {
  return idsMissingFrom(store, withNewIndex(store)).size;
}

/** Tries to write where the store is or would be. If that fails, it says where and why. */
export function probeWriting(
  store: Store,
  pid: number,
): { directory: string; error: unknown } | undefined {
  const [directory = store.directory] = ancestors(store.directory);
  const inner = ["episodes", "index", "index/unsettled"].map((name) => join(store.directory, name));
  const probe = join(directory, `.capture-probe-${pid}`);
  try {
    for (const each of inner.filter(existsSync)) accessSync(each, constants.W_OK);
    writeFileSync(probe, new Uint8Array(PROBE_BYTES), { mode: 0o600 });
  } catch (error) {
    return { directory, error };
  } finally {
    if (existsSync(probe)) rmSync(probe);
  }
}

function rebuildIndex(store: Store): void {
  listJournals(store, allIds(store));
  markCovered(store, "complete");
}

function listJournals(store: Store, ids: string[]): void {
  const found = ids.flatMap((id) => {
    const episode = store.read(id, { conversation: "none" });
    return episode ? [{ id, order: orderOf(episode) }] : [];
  });
  // The oldest are listed first, because readers look only at the end of each list.
  for (const { id } of found.sort((a, b) => a.order - b.order)) {
    const episode = store.read(id, { conversation: "none" });
    if (episode === undefined) continue;
    listOpening(store, episode);
    markLatest(store, episode);
    for (const note of episode.notes) listNote(store, episode, note);
    advanceClock(store, Math.max(orderOf(episode), ...episode.notes.map(orderOfNote)));
    if (actionOn(episode, "recovery") === "none") listAsSettled(store, episode);
    else markUnsettled(store, id);
  }
}
