import { renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { readText, writePrivate } from "../support/files.ts";
import { parseObject } from "../support/json.ts";
import { shape, text, time } from "../support/shape.ts";
import { now } from "../support/time.ts";
import { storedExcerpt } from "./stored_text.ts";

/** Something that went wrong in a hook. */
export interface HookProblem {
  at: string;
  provider: string;
  moment: string;
  message: string;
}

const MAX_BYTES = 32 << 10;

export function hookLogPath(store: string): string {
  return join(store, "hooks.log");
}

/** Never throws: a hook has nowhere else to complain. `doctor` tests the store itself. */
export function logProblem(store: string, problem: Omit<HookProblem, "at">): void {
  const path = hookLogPath(store);
  try {
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    if (size > MAX_BYTES) renameSync(path, `${path}.old`);
    const line = { at: now(), ...problem, message: storedExcerpt(problem.message, 300) };
    writePrivate(path, JSON.stringify(line) + "\n", "a");
  } catch {
    // The store is full or read-only.
  }
}

/** Oldest first. */
export function readProblems(store: string): HookProblem[] {
  const isProblem = shape<HookProblem>({ at: time, provider: text, moment: text, message: text });
  return [`${hookLogPath(store)}.old`, hookLogPath(store)]
    .flatMap((path) => readText(path)?.split("\n") ?? [])
    .map((line): unknown => parseObject(line))
    .filter(isProblem);
}
