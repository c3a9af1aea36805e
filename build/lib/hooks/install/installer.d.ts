import type { BundleSource } from "./bundle_files.js";
import type { InstallOptions, InstallResult, UninstallOptions, UninstallResult } from "./reports.js";
/** @throws {Refusal} Before anything is written. */
export declare function installFrom(source: BundleSource, options: InstallOptions): InstallResult;
/**
 * Takes out what install put in. The history stays.
 * @throws {Refusal} Before anything is written.
 */
export declare function uninstall(options?: UninstallOptions): UninstallResult;
