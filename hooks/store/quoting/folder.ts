// The folder for files that quote episodes: held and prepared briefings, and the page. Deleting any
// episode empties it.

import { rmSync } from "node:fs";
import { errorCode } from "../../support/errors.ts";
import type { Store } from "../store.ts";

export function quotingPath(store: Store, name = ""): string {
  return `${store.directory}/briefings/${name}`;
}

export function dropQuotingFiles(store: Store): void {
  try {
    rmSync(quotingPath(store), { recursive: true, force: true });
  } catch (error) {
    // The old files are gone, and a hook of another session has written a new one meanwhile.
    if (errorCode(error) !== "ENOTEMPTY") throw error;
  }
}
