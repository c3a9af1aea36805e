// Briefings that a start could not deliver, each waiting for its session's next prompt.

import { rmSync, unlinkSync } from "node:fs";
import { ifPresent, readText, writePrivate } from "../support/files.ts";
import type { Store } from "./store.ts";

function heldPath(store: Store, id = ""): string {
  return `${store.directory}/briefings/${id}`;
}

export function holdBriefing(store: Store, id: string, output: string): void {
  writePrivate(heldPath(store, id), output);
}

/** If several hooks ask at once, only the one that deletes the file gets the briefing. */
export function takeBriefing(store: Store, id: string): string | undefined {
  const path = heldPath(store, id);
  const output = readText(path);
  if (!output) return undefined;
  return ifPresent(() => {
    unlinkSync(path);
    return output;
  });
}

/** Held briefings quote other episodes, so none may outlive a deletion. */
export function dropBriefings(store: Store): void {
  rmSync(heldPath(store), { recursive: true, force: true });
}
