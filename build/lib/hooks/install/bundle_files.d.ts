import type { Change } from "./reports.js";
/** Where an install takes the bundles from. */
export interface BundleSource {
    directory: string;
    /** Of the handlers, by file name. With them an installed copy can tell that it is damaged. */
    digests?: Record<string, string>;
}
export declare const BUNDLE_FILES: string[];
/** Git may check the bundles out with CRLF, and an editor may add a BOM. They run all the same. */
export declare function digestOf(text: string): string;
/** The names of the bundles in `directory` that are missing, or differ from the source's. */
export declare function staleBundles(source: BundleSource, directory: string): string[];
/** @throws {Refusal} If the source has no sound copy of a bundle that is needed. */
export declare function bundleChanges(source: BundleSource, directory: string): Change[];
export declare function canRefresh(source: BundleSource, directory: string): boolean;
export declare function bundleRemovals(directory: string): Change[];
