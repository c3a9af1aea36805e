// Briefings that a start could not deliver, each waiting for its session's next prompt.

import { unlinkSync } from "node:fs";
import { ifPresent, readText, writePrivate } from "../../support/files.ts";
import type { Store } from "../store.ts";
import { quotingPath } from "./folder.ts";

export function holdBriefing(store: Store, id: string, output: string): void {
  writePrivate(quotingPath(store, id), output);
}

/** If several hooks ask at once, only the one that deletes the file gets the briefing. */
export function takeBriefing(store: Store, id: string): string | undefined {
  const path = quotingPath(store, id);
  const output = readText(path);
  if (!output) return undefined;
  return ifPresent(() => {
    unlinkSync(path);
    return output;
  });
}
