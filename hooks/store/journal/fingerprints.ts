// Picks fingerprints out of a journal's text, many times faster than the journal can be parsed.

import { orUnknown } from "../../support/errors.ts";
import { readText } from "../../support/files.ts";
import { journalPath, type Store } from "../store.ts";

/** Every record names a file before its fingerprints. Quotes inside recorded text are escaped. */
const OF_FILE = /"path":("(?:[^"\\]|\\.)*"),[^{}]*?"(?:lines|fingerprints)":"([^"]*)"/g;

/**
 * Makes a function that gives the fingerprints which a journal has for these files. Those of rewound
 * turns are among them, so they tell only whether the episode is worth reading.
 */
export function fingerprintsInJournals(store: Store, paths: string[]): (id: string) => string {
  const wanted = new Set(paths.map((path) => JSON.stringify(path)));
  return (id) => {
    const text = orUnknown(() => readText(journalPath(store, id))) ?? "";
    return Array.from(
      text.matchAll(OF_FILE),
      ([, path = "", lines]) => wanted.has(path) ? lines : "",
    )
      .join("");
  };
}
