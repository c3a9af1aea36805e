// The log of what went wrong in hooks, which must never fail in the client's sight.

import { renameSync } from "node:fs";
import { join } from "node:path";
import { storedExcerpt } from "../redaction/stored_text.ts";
import { fileSize, readText, writePrivate } from "../support/files.ts";
import { parseObject } from "../support/json.ts";
import { shape, text, time } from "../support/shape.ts";
import type { Store } from "./store.ts";

export interface HookProblem {
  at: string;
  provider: string;
  moment: string;
  message: string;
}

const MAX_BYTES = 32 << 10;

/** Gives the paths of the log and of its older part, for a person who wants to read or clear them. */
export function hookLogFiles({ directory }: Store): { current: string; older: string } {
  const current = join(directory, "hooks.log");
  return { current, older: `${current}.old` };
}

/** Never throws, since a hook has nowhere else to report. `doctor` tests the store for itself. */
export function logProblem(store: Store, problem: HookProblem): void {
  const { current, older } = hookLogFiles(store);
  try {
    if ((fileSize(current) ?? 0) > MAX_BYTES) renameSync(current, older);
    const line = { ...problem, message: storedExcerpt(problem.message, 300) };
    writePrivate(current, JSON.stringify(line) + "\n", "a");
  } catch {
    // The store is full or read-only.
  }
}

/** Reads the logged problems, oldest first. */
export function readProblems(store: Store): HookProblem[] {
  const isProblem = shape({ at: time, provider: text, moment: text, message: text });
  const { current, older } = hookLogFiles(store);
  return [older, current]
    .flatMap((path) => readText(path)?.split("\n") ?? [])
    .map((line): unknown => parseObject(line))
    .filter(isProblem);
}
