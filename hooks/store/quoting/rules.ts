// The rules that the person has repeated, kept so that a start need not look for them. They are found
// from keys in the word index, and this file goes whenever the index gains or loses such a key.

import { orUnknown } from "../../support/errors.ts";
import { readText, removeFile, writePrivate } from "../../support/files.ts";
import { shortHash } from "../../support/hash.ts";
import { journalStamp, type Store } from "../store.ts";
import { wordFiles } from "../words/segment_files.ts";
import { quotingPath } from "./folder.ts";

/** How the key begins under which the word index has a sentence that may be a rule. */
export const STATEMENT_KEY = "@statement ";

export interface Rule {
  /** Those of its first and latest statements. Removing any of them ends it. */
  ids: [string, ...string[]];
  /** When it was last said. */
  at: string;
  text: string;
  repeats: number;
}

export interface FoundRules {
  rules: Rule[];
  /** The episodes in which they were said. */
  episodes: string[];
  /** Stands for whatever else they depend on. It is absent if nothing was repeated. */
  basis?: string;
}

/** Gives `undefined` if the file is missing or damaged, or one of its episodes has changed. */
export function savedRules(store: Store): FoundRules | undefined {
  return orUnknown(() => {
    const [check, stamps, json = ""] = readText(pathOf(store))?.split("\n") ?? [];
    const found: FoundRules | undefined = check === shortHash(json) ? JSON.parse(json) : undefined;
    return found && stamps === stampsOf(store, found) ? found : undefined;
  });
}

/** Saves what `find` reads from the word index. A store that is full or read-only goes without. */
export function saveRules(store: Store, find: () => FoundRules): FoundRules {
  const segments = () => orUnknown(() => wordFiles(store))?.join();
  const before = segments();
  const found = find();
  const json = JSON.stringify(found);
  orUnknown(() =>
    writePrivate(pathOf(store), [shortHash(json), stampsOf(store, found), json].join("\n"))
  );
  // Another process may have deleted or indexed a statement meanwhile.
  if (segments() !== before) dropRules(store);
  return found;
}

export function dropRules(store: Store): void {
  orUnknown(() => removeFile(pathOf(store)));
}

function stampsOf(store: Store, { episodes }: FoundRules): string {
  return episodes.map((id) => journalStamp(store, id)).join();
}

function pathOf(store: Store): string {
  return quotingPath(store, "rules");
}
