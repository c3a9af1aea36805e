// The continuation that an open episode would get, as the end of its latest turn prepared it.

import type { RecordOf } from "../../episode/records.ts";
import { orUnknown } from "../../support/errors.ts";
import { readText, removeFile, writePrivate } from "../../support/files.ts";
import { linesOf, recordsIn } from "../journal/lines.ts";
import { hasJournal, type Store } from "../store.ts";
import { quotingPath } from "./folder.ts";

function pathOf(store: Store, id: string): string {
  return quotingPath(store, `${id}.prepared`);
}

/** `stamp` is one line that stands for what the continuation was made from. */
export function savePrepared(
  store: Store,
  id: string,
  stamp: string,
  continuation: RecordOf<"continuation">,
): void {
  writePrivate(pathOf(store, id), `${stamp}\n${linesOf([continuation])}`);
  // The episode may have been deleted meanwhile.
  if (!hasJournal(store, id)) dropPrepared(store, id);
}

/** Gives `undefined` if there is none, or it is damaged or was made from something else. */
export function preparedContinuation(store: Store, id: string, stamp: string) {
  const [saved, line = ""] = orUnknown(() => readText(pathOf(store, id)))?.split("\n") ?? [];
  const [record] = saved === stamp ? recordsIn(line) : [];
  return record?.type === "continuation" ? record : undefined;
}

export function dropPrepared(store: Store, id: string): void {
  removeFile(pathOf(store, id));
}
