import * as fs from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";

/** Each file's bytes, and `null` for each folder. A folder comes before what it holds. */
type Entries = Map<string, Buffer | null>;

function entriesIn(root: string): Entries {
  const names = fs.readdirSync(root, { recursive: true, encoding: "utf8" }).sort();
  return new Map(names.map((name) => {
    const path = join(root, name);
    return [name, fs.lstatSync(path).isFile() ? fs.readFileSync(path) : null];
  }));
}

/** A small repository with its working tree, held in memory. */
export class RepositoryCopy {
  readonly #entries: Entries;

  constructor(root: string) {
    this.#entries = entriesIn(root);
  }

  /** Whether nothing in `root` has changed since this was written there. */
  matches(root: string): boolean {
    // The index holds the files' times. What is staged is staged again by the next commit.
    const compared = (entries: Entries) => [...entries].filter(([name]) => name !== ".git/index");
    return isDeepStrictEqual(compared(entriesIn(root)), compared(this.#entries));
  }

  writeTo(root: string): void {
    for (const [name, bytes] of this.#entries) {
      const path = join(root, name);
      if (!bytes) fs.mkdirSync(path, { recursive: true });
      // Git's objects never change, and are read-only.
      else if (!name.startsWith(".git/objects/") || !fs.existsSync(path)) {
        fs.writeFileSync(path, bytes);
      }
    }
  }
}
