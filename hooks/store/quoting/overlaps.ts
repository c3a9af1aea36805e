// The files that an open episode shares with other sessions. One list has all that were found, so that
// none is told twice. The other waits for the session's next prompt.

import { unlinkSync } from "node:fs";
import { ifPresent, readText, removeFile, writePrivate } from "../../support/files.ts";
import { parseObject } from "../../support/json.ts";
import { number, optional, type Shape, shape, text } from "../../support/shape.ts";
import { hasJournal, type Store } from "../store.ts";
import { quotingPath } from "./folder.ts";

export type Overlap = Shape<typeof overlap>;
const overlap = {
  /** The other session's episode. */
  episode: text,
  path: text,
  /** Its client's process, if this machine has it. */
  pid: optional(number),
};

/** Keeps those of `overlaps` for the next prompt of episode `id` that it has not had before. */
export function holdOverlaps(store: Store, id: string, overlaps: Overlap[]): void {
  const known = new Set(readText(quotingPath(store, `${id}.overlaps`))?.split("\n"));
  const lines = overlaps.map((each) => JSON.stringify(each)).filter((line) => !known.has(line));
  if (lines.length === 0) return;
  for (const list of ["untold", "overlaps"]) {
    writePrivate(quotingPath(store, `${id}.${list}`), `${lines.join("\n")}\n`, "a");
  }
  // Either episode may have been deleted meanwhile.
  const ids = [id, ...new Set(overlaps.map(({ episode }) => episode))];
  if (!ids.every((each) => hasJournal(store, each))) dropOverlaps(store, id);
}

/** If several hooks ask at once, only the one that deletes the list gets it. */
export function takeOverlaps(store: Store, id: string): Overlap[] {
  const path = quotingPath(store, `${id}.untold`);
  const lines = readText(path)?.split("\n");
  return lines && ifPresent(() => {
        unlinkSync(path);
        return lines.map(parseObject).filter(shape(overlap));
      }) || [];
}

export function dropOverlaps(store: Store, id: string): void {
  for (const list of ["untold", "overlaps"]) removeFile(quotingPath(store, `${id}.${list}`));
}
