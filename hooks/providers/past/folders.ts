// Looks around in a client's folders. Whatever cannot be read there counts as absent.

import { join } from "node:path";
import { orUnknown } from "../../support/errors.ts";
import { listDirectory, readStart } from "../../support/files.ts";

const SMALL_FILE_BYTES = 1 << 20;

/** Lists the paths of a folder's entries whose names match, in the order of the names. */
export function pathsIn(folder: string, name = /^[^.]/): string[] {
  return (orUnknown(() => listDirectory(folder)) ?? [])
    .filter((each) => name.test(each)).sort().map((each) => join(folder, each));
}

export function smallFile(path: string): string {
  return orUnknown(() => readStart(path, SMALL_FILE_BYTES)?.toString()) ?? "";
}
