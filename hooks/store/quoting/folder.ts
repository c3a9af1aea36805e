// The folder for files that quote episodes: held and prepared briefings, and the page. Deleting any
// episode empties it.

import { rmSync } from "node:fs";
import type { Store } from "../store.ts";

export function quotingPath(store: Store, name = ""): string {
  return `${store.directory}/briefings/${name}`;
}

export function dropQuotingFiles(store: Store): void {
  rmSync(quotingPath(store), { recursive: true, force: true });
}
