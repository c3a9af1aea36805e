// Episode ids follow from the session, so hooks that race to open one open the same one.

import { shortHash } from "../support/hash.ts";
import { type Episode, foldEpisode } from "./episode.ts";
import { appendRecords, type ReadOptions } from "./journal.ts";
import type { Opened, RecordOf } from "./records.ts";
import type { Store } from "./store.ts";

export type Session = Pick<Opened, "provider" | "session">;

export function firstEpisodeId({ provider, session }: Session): string {
  return shortHash(provider, session);
}

export function nextEpisodeId(id: string): string {
  return shortHash("after", id);
}

export function latestEpisode(
  store: Store,
  session: Session,
  options?: ReadOptions,
): Episode | undefined {
  const first = firstEpisodeId(session);
  let id = store.catalog.latestOf(first) ?? first;
  while (store.has(nextEpisodeId(id))) id = nextEpisodeId(id);
  return store.read(id, options);
}

/** The episode that `opened` would begin. Nothing is written. */
export function draftEpisode(store: Store, opened: RecordOf<"opened">): Episode {
  const first = firstEpisodeId(opened);
  const id = opened.previous
    ? nextEpisodeId(opened.previous)
    : store.catalog.latestOf(first) ?? first;
  return foldEpisode(id, [opened]) as Episode;
}

/** Writes a draft's first record. The catalog comes first, so that no kill can hide a journal. */
export function openEpisode(store: Store, { id, opened }: Episode): void {
  store.create();
  store.catalog.markUnsettled(id);
  store.catalog.addOpening({ at: opened.at, id });
  appendRecords(store.journalPath(id), [opened]);
  if (opened.previous) store.catalog.setLatest(firstEpisodeId(opened), id);
}
