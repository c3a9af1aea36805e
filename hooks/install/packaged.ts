import { fileURLToPath } from "node:url";
import { installFrom } from "./installer.ts";
import type { InstallOptions, InstallResult } from "./reports.ts";

/**
 * Installs this package's bundles and hooks, as `capture install` does, and runs each hook once.
 * @throws {Refusal} If a file cannot be read or written. Nothing has been changed then.
 */
export function install(options: InstallOptions = {}): InstallResult {
  // This file and the library's bundle are both two directories deep.
  return installFrom(
    { directory: fileURLToPath(new URL("../../dist/", import.meta.url)) },
    options,
  );
}
