// The folder for files that quote episodes. Every release empties briefings/ when it deletes an
// episode, so these files are cleaned up by an older copy of capture too.

import { rmSync } from "node:fs";
import type { Store } from "../store.ts";

export function copyPath(store: Store, name = ""): string {
  return `${store.directory}/briefings/${name}`;
}

export function dropCopies(store: Store): void {
  rmSync(copyPath(store), { recursive: true, force: true });
}
