// Release 0.1.0 kept a session's withheld time in a file under withheld/. Such a mark counts until a
// start or `doctor --fix` has moved it into its deletion journal.

import { existsSync, rmSync } from "node:fs";
import type { Deadline } from "../../budget/deadline.ts";
import { isEpisodeId } from "../../episode/ids.ts";
import type { RecordOf } from "../../episode/records.ts";
import { listDirectory, readText } from "../../support/files.ts";
import { time } from "../../support/shape.ts";
import type { Store } from "../store.ts";

function oldMarkPath(store: Store, key = ""): string {
  return `${store.directory}/withheld/${key}`;
}

export function oldMarkOf(store: Store, key: string): RecordOf<"withheld">[] {
  const before = readText(oldMarkPath(store, key));
  return time(before) ? [{ type: "withheld", at: before, before }] : [];
}

export function hasOldMarks(store: Store): boolean {
  return existsSync(oldMarkPath(store));
}

/** Hands each session's mark to `keep`, and then removes them all. */
export function moveOldMarks(
  store: Store,
  keep: (store: Store, key: string, marks: RecordOf<"withheld">[]) => void,
  deadline?: Deadline,
): void {
  for (const key of listDirectory(oldMarkPath(store)).filter(isEpisodeId)) {
    deadline?.check();
    keep(store, key, oldMarkOf(store, key));
  }
  rmSync(oldMarkPath(store), { recursive: true, force: true });
}
