import {
  accessSync,
  constants,
  readdirSync,
  realpathSync,
  rmdirSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, sep } from "node:path";
import { ancestors } from "../git/repository.ts";
import { writeAtomically } from "../platform/files/atomic_write.ts";
import { errorCode } from "../support/errors.ts";
import { ifPresent, readText } from "../support/files.ts";
import { Refusal } from "./refusal.ts";
import type { Change } from "./reports.ts";

/** Joins the changes of each file into one, and leaves out those that change nothing. */
export function effective(changes: Change[]): Change[] {
  const byPath = new Map<string, Change>();
  for (const change of changes) {
    byPath.set(change.path, { ...byPath.get(change.path) ?? change, after: change.after });
  }
  return [...byPath.values()].filter(({ before, after }) => before !== after);
}

/** Gives a file's text as `changes` will leave it. `read` gives it if they do not touch it. */
export function textAfter(
  changes: Change[],
  path: string,
  read: () => string | undefined,
): string | undefined {
  const last = changes.findLast((change) => change.path === path);
  return last ? last.after : read();
}

/** @throws {Refusal} If any of the files may not be replaced. */
function requireWritable(changes: Change[]): void {
  for (const { path, kind } of changes) {
    const stats = ifPresent(() => statSync(path));
    // The mode is checked, because root could write a read-only file and should not.
    if (stats && kind === "configuration" && (stats.mode & 0o200) === 0) {
      throw new Refusal(`${path} is read-only. Make it writable, and run this again.`);
    }
    const [directory] = ancestors(dirname(stats ? realpathSync(path) : path));
    if (directory === undefined) throw new Refusal(`Cannot write ${path}: its drive is not there.`);
    if (!statSync(directory).isDirectory()) {
      throw new Refusal(`Cannot write ${path}: ${directory} is not a directory.`);
    }
    try {
      accessSync(directory, constants.W_OK);
    } catch (error) {
      throw new Refusal(`Cannot write ${path}: ${directory} is read-only (${errorCode(error)}).`);
    }
  }
}

/** Makes the changes in order. Directories inside `root` that this empties go too. @throws {Refusal} */
export function applyChanges(changes: Change[], root: string): void {
  requireWritable(changes);
  for (const { path, before, after } of changes) {
    // A running client may have saved its settings since the plan was made.
    if (readText(path) !== before) {
      throw new Error(`${path} changed while capture was at work. Run this again.`);
    }
    if (after !== undefined) writeAtomically(path, after);
    else {
      rmSync(path);
      removeIfEmpty(dirname(path), root);
    }
  }
}

function removeIfEmpty(directory: string, root: string): void {
  if (!directory.startsWith(root + sep) || realpathSync(directory) !== directory) return;
  if (readdirSync(directory).length > 0) return;
  rmdirSync(directory);
  removeIfEmpty(dirname(directory), root);
}
