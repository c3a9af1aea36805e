import type { InstallOptions, InstallResult, UninstallOptions, UninstallResult } from "./reports.js";
/**
 * Installs this package's bundles and hooks, as `capture install` does, and runs each hook once.
 * @throws {TypeError} If an option is unknown or of the wrong type.
 * @throws {Refusal} If a file cannot be read or written. Nothing has been changed then.
 */
export declare function install(options?: InstallOptions): InstallResult;
/**
 * Takes out what install put in. The history stays.
 * @throws {TypeError} If an option is unknown or of the wrong type.
 * @throws {Refusal} If a file cannot be read or written. Nothing has been changed then.
 */
export declare function uninstall(options?: UninstallOptions): UninstallResult;
