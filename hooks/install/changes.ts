import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, sep } from "node:path";
import process from "node:process";
import { ancestors } from "../git/repository.ts";
import { errorCode } from "../support/errors.ts";
import { ifPresent, readText } from "../support/files.ts";
import { Refusal } from "./refusal.ts";
import type { Change } from "./reports.ts";

export function effective(changes: Change[]): Change[] {
  return changes.filter(({ before, after }) => before !== after);
}

/** @throws {Refusal} If any of the files may not be replaced. */
export function requireWritable(changes: Change[]): void {
  for (const { path, kind } of changes) {
    const stats = ifPresent(() => statSync(path));
    // By the mode and not by trying: root could write it, and should not.
    if (stats && kind === "configuration" && (stats.mode & 0o200) === 0) {
      throw new Refusal(`${path} is read-only. Make it writable, and run this again.`);
    }
    const [directory = sep] = ancestors(dirname(stats ? realpathSync(path) : path));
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

/** Makes the changes in order. Directories inside `root` that this empties go too. */
export function applyChanges(changes: Change[], root: string): void {
  for (const { path, before, after } of changes) {
    // Clients save their settings as they run.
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

/** Through a symbolic link, and with the file's mode and owner. */
function writeAtomically(path: string, text: string): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const previous = ifPresent(() => statSync(target));
  const temporary = `${target}.${process.pid}.tmp`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    const mode = previous ? 0o600 : text.startsWith("#!") ? 0o777 : 0o666;
    writeFileSync(temporary, text, { flag: "wx", mode, flush: true });
    if (previous && previous.uid !== statSync(temporary).uid && process.getuid?.() === 0) {
      chownSync(temporary, previous.uid, previous.gid);
    }
    if (previous) chmodSync(temporary, previous.mode & 0o7777);
    renameSync(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}

function removeIfEmpty(directory: string, root: string): void {
  if (!directory.startsWith(root + sep) || realpathSync(directory) !== directory) return;
  if (readdirSync(directory).length > 0) return;
  rmdirSync(directory);
  removeIfEmpty(dirname(directory), root);
}
