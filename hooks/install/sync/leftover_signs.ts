// Tells whether a clone may have to be moved over from release 0.3.4, without loading the code for it.

import { join } from "node:path";
import { syncFiles, type Workspace } from "../../store/mod.ts";
import { orUnknown } from "../../support/errors.ts";
import { readText } from "../../support/files.ts";

/** `install --sync` wrote this file, and every push and pull the second. */
export const [SYNC_FILE, EXCHANGE_FILE] = ["seen.json", "addresses.json"];
/** pre-commit and lefthook rename a hook that is in their place, and the first goes on running it. */
export const SET_ASIDE = ["", ".legacy", ".old"];

export function mayHaveLeftovers({ project: { repository }, store }: Workspace): boolean {
  if (!repository) return false;
  const holds = (name: string, text: string) =>
    orUnknown(() => readText(join(repository.commonDir, name)))?.includes(text);
  return [SYNC_FILE, EXCHANGE_FILE].some((name) => syncFiles(store).has(name)) ||
    holds("config", "refs/capture") ||
    SET_ASIDE.some((ending) => holds(`hooks/pre-push${ending}`, "capture"));
}
