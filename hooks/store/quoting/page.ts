// The page that `view` writes when it is given no other place.

import { rmSync } from "node:fs";
import { writePrivate } from "../../support/files.ts";
import type { RememberingStore } from "../remembering.ts";
import { hasJournal } from "../store.ts";
import { quotingPath } from "./folder.ts";

/**
 * Saves a page that was made from what `store` has read, and gives its path.
 * @throws If one of those episodes has been deleted meanwhile.
 */
export function savePage(store: RememberingStore, html: string): string {
  const path = quotingPath(store, "history.html");
  writePrivate(path, html);
  if (store.ids().every((id) => hasJournal(store, id))) return path;
  rmSync(path, { force: true });
  throw new Error("An episode was deleted while the page was being made. Run `view` again.");
}
