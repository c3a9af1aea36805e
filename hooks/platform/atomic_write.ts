import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import process from "node:process";
import { ifPresent } from "../support/files.ts";

/** Replaces a file in one step. It follows a symbolic link, and keeps the mode and owner. */
export function writeAtomically(path: string, text: string): void {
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
