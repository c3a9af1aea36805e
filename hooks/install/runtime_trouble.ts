// Finds out why a runtime cannot run the hooks, in the runtime's own words.

import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { CLI_FILE } from "../bundles.ts";
import { clientSearchPath, launchWords, type Runtime } from "../platform/runtime.ts";
import { runWithInput } from "../platform/spawn_sync.ts";
import type { Environment } from "../support/environment.ts";
import { keepStart } from "../support/text.ts";
import type { BundleSource } from "./bundle_files.ts";

const TIMEOUT_MS = 10_000;
const MAX_LENGTH = 500;
const STACK_OR_FOOTER = /^\s+at |^Node\.js v\d/;
/** Node quotes the line of source that threw, and puts a caret under it, before the error itself. */
const SOURCE_EXCERPT = /^.+:\d+\n.*\n *\^+ *\n/;

/** Puts what a runtime printed on one line, without its colours and stack trace. */
export function errorIn(stderr: string): string {
  const text = stripVTControlCharacters(stderr).replaceAll("\r\n", "\n");
  const lines = text.replace(SOURCE_EXCERPT, "").split("\n");
  const stack = lines.findIndex((line) => STACK_OR_FOOTER.test(line));
  const message = lines.slice(0, stack > 0 ? stack : undefined).join(" ");
  return keepStart(message.replace(/\s+/g, " ").trim(), MAX_LENGTH);
}

/**
 * Reads the project's settings with the runtime and the permissions that the hooks get, and gives
 * the error if that fails. A hook that is denied its files can neither record nor log. It is this
 * copy of capture that runs, and nothing that the project holds.
 */
export function runtimeTrouble(
  runtime: Runtime,
  source: BundleSource,
  root: string,
  env: Environment,
): string | undefined {
  const command = [...launchWords(join(source.directory, CLI_FILE), runtime), "config"];
  const { status, stderr, timedOut } = runWithInput(command, "", {
    cwd: root,
    env: { ...env, PATH: clientSearchPath(env) },
    timeoutMs: TIMEOUT_MS,
  });
  if (status === 0) return undefined;
  return errorIn(stderr).replace(/^capture: /, "") ||
    (timedOut ? "it timed out" : `it exited with ${status ?? "a signal"} and said nothing`);
}
