// The library's functions for installing and uninstalling.

import { fileURLToPath } from "node:url";
import { currentSystem } from "../platform/system.ts";
import { installFrom, uninstallFrom } from "./installer.ts";
import type {
  InstallOptions,
  InstallResult,
  UninstallOptions,
  UninstallResult,
} from "./reports.ts";

/**
 * Installs this package's bundles and hooks, as `capture install` does, and runs each hook once.
 * @throws {Refusal} If a file cannot be read or written. Nothing has been changed then.
 */
export function install(options: InstallOptions = {}): InstallResult {
  // This path holds both for this file and for the library's bundle: both are two folders deep.
  const directory = fileURLToPath(new URL("../../dist/", import.meta.url));
  return installFrom({ directory }, options, currentSystem());
}

/**
 * Takes out what install put in. The history stays.
 * @throws {Refusal} If a file cannot be read or written. Nothing has been changed then.
 */
export function uninstall(options: UninstallOptions = {}): UninstallResult {
  return uninstallFrom(options, currentSystem());
}
