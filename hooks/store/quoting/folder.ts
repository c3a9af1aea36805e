// The folder for files that quote episodes: held briefings, and the page. It is named briefings/
// because every release empties that when it deletes an episode, so older ones clean these up too.

import { rmSync } from "node:fs";
import type { Store } from "../store.ts";

export function quotingPath(store: Store, name = ""): string {
  return `${store.directory}/briefings/${name}`;
}

export function dropQuotingFiles(store: Store): void {
  rmSync(quotingPath(store), { recursive: true, force: true });
}
