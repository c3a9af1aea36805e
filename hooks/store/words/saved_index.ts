// Lends a hook the word index as it is saved, which may lack some of the history.

import type { Deadline } from "../../budget/deadline.ts";
import { journalStamp, type Store } from "../store.ts";
import { markChanged } from "./changes.ts";
import type { IndexEntry, Segment } from "./segment.ts";
import { type Indexer, indexInSteps, mendingDamage, versionOf, withSegments } from "./update.ts";
import { WordIndex } from "./word_index.ts";

/** If the index proves to be damaged or behind a journal, that is indexed and `use` runs again. */
export function withSavedIndex<T>(
  store: Store,
  indexer: Indexer,
  deadline: Deadline,
  use: (index: WordIndex) => T,
): T {
  let isBehind = false;
  const isCurrent = (segments: Segment[], { id, stamp }: IndexEntry) => {
    const current = journalStamp(store, id);
    if (
      current && current !== stamp && !segments.some((each) => each.entryOf(id)?.stamp === current)
    ) {
      markChanged(store, id);
      isBehind = true;
    }
    return stamp === current;
  };
  const lend = () =>
    mendingDamage(store, (unusable) => {
      isBehind ||= unusable.size > 0;
      return withSegments(store, versionOf(indexer), unusable, (files) => {
        const segments = files.map(({ segment }) => segment);
        return use(new WordIndex(segments, (entry) => isCurrent(segments, entry)));
      });
    });
  const result = lend();
  if (!isBehind) return result;
  indexInSteps(store, indexer, deadline);
  return lend();
}
