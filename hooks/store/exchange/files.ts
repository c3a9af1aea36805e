// The store's folder for `push` and `pull`. Its files hold ids, names and times, and no recorded text.

import { existsSync, rmSync } from "node:fs";
import { writeAtomically } from "../../platform/files/atomic_write.ts";
import { listDirectory, readText, writePrivate } from "../../support/files.ts";
import { parseObject } from "../../support/json.ts";
import type { Store } from "../store.ts";

export function syncFiles({ directory }: Store) {
  const path = (name: string) => `${directory}/sync/${name}`;
  return {
    has: (name: string) => existsSync(path(name)),
    list: (folder: string) => listDirectory(path(folder)).filter((name) => !name.endsWith(".tmp")),
    /** A file that is missing or damaged reads as an empty object. */
    read: (name: string) => parseObject(readText(path(name))?.trim() ?? "") ?? {},
    write(name: string, value: object) {
      // The new file takes over the mode of the old, so a private one has to be there.
      writePrivate(path(name), "", "a");
      writeAtomically(path(name), JSON.stringify(value));
    },
    remove: (name: string) => rmSync(path(name), { force: true, recursive: true }),
  };
}
