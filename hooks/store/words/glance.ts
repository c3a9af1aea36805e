// Lends the word index to a hook that has no time to bring it up to date.

import { existsSync } from "node:fs";
import type { Deadline } from "../../budget/deadline.ts";
import type { Store } from "../store.ts";
import { SEGMENTS } from "./changes.ts";
import { DamagedFile } from "./pages.ts";
import { openSegment, type SegmentFile } from "./segment_files.ts";
import { discard, versionOf, withSegments } from "./update.ts";
import { WordIndex } from "./word_index.ts";

/** In a long history, the checks of the pages would take longer than all the rest of a look-up. */
const MOST_CHECKED_BYTES = 32 << 10;

export function hasWordIndex({ directory }: Store): boolean {
  return existsSync(`${directory}/${SEGMENTS}`);
}

/**
 * The index may lack the latest turns, have an episode twice or hide damage, so only a journal can
 * confirm what it finds. A file that proves to be damaged gives `undefined`.
 */
export function glanceAtIndex<T>(
  store: Store,
  version: number,
  deadline: Deadline,
  use: (index: WordIndex) => T,
): T | undefined {
  const open = (path: string) => {
    deadline.check();
    return openSegment(path, MOST_CHECKED_BYTES);
  };
  const lend = (files: SegmentFile[]) =>
    use(new WordIndex(files.map(({ segment }) => segment), () => true));
  try {
    return withSegments(store, versionOf({ version }), new Set(), lend, open);
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    discard(store, error);
  }
}
