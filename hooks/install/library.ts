// The library's functions for installing and uninstalling.

import { fileURLToPath } from "node:url";
import { currentSystem } from "../platform/system.ts";
import { A_BOOLEAN, A_STRING, checkObject, type Rule } from "../support/argument_checks.ts";
import { flag, optional, shape, text } from "../support/shape.ts";
import { installFrom, uninstallFrom } from "./installer.ts";
import type {
  InstallOptions,
  InstallResult,
  UninstallOptions,
  UninstallResult,
} from "./reports.ts";

const PROVIDER_LIST: Rule = [
  'a list of names such as ["codex"]',
  (value) => Array.isArray(value) && value.every((name) => typeof name === "string"),
];

const SYNC: Rule = [
  'a boolean, or an object such as { remote: "origin", agree: true }',
  (value) =>
    flag(value) || (shape({ remote: optional(text), agree: optional(flag) })(value) &&
      Object.keys(value).every((key) => key === "remote" || key === "agree")),
];

/** Both functions take all of these, so that one object can serve for both. */
const OPTIONS = {
  example: '{ directory: "../other", providers: ["codex"] }',
  fields: {
    directory: A_STRING,
    providers: PROVIDER_LIST,
    scope: A_STRING,
    runtime: A_STRING,
    merge: A_BOOLEAN,
    mcp: A_BOOLEAN,
    sync: SYNC,
    dryRun: A_BOOLEAN,
  } satisfies Record<keyof InstallOptions, Rule>,
};

/**
 * Installs this package's bundles and hooks, as `capture install` does, and runs each hook once.
 * @throws {TypeError} If an option is unknown or of the wrong type.
 * @throws {Refusal} If a file cannot be read or written. Nothing has been changed then.
 */
export function install(options: InstallOptions = {}): InstallResult {
  checkObject("install()", options, OPTIONS);
  // This path holds both for this file and for the library's bundle: both are two folders deep.
  const directory = fileURLToPath(new URL("../../dist/", import.meta.url));
  return installFrom({ directory }, options, currentSystem());
}

/**
 * Takes out what install put in. The history stays.
 * @throws {TypeError} If an option is unknown or of the wrong type.
 * @throws {Refusal} If a file cannot be read or written. Nothing has been changed then.
 */
export function uninstall(options: UninstallOptions = {}): UninstallResult {
  checkObject("uninstall()", options, OPTIONS);
  return uninstallFrom(options, currentSystem());
}
