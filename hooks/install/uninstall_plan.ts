import { lstatSync } from "node:fs";
import { HANDLER_FILES, type Scope } from "../bundles.ts";
import type { Place } from "../episodes/place.ts";
import { MAX_CONFIG_BYTES } from "../providers/config_formats.ts";
import { readTail } from "../support/files.ts";
import { formatJson } from "../support/json.ts";
import { type Provider, PROVIDERS } from "../timeouts.ts";
import { bundleRemovals } from "./bundle_files.ts";
import { effective } from "./changes.ts";
import { ownHooks, readConfig } from "./config_file.ts";
import { excludeChanges } from "./git_exclude.ts";
import type { Change } from "./reports.ts";
import { bundleDirectory, type Site, siteOf } from "./site.ts";
import { readUndo, restore, undoChange } from "./undo.ts";

/** Configurations come first, so that none ever names a bundle that is gone. */
export function planUninstall(place: Place, scope: Scope, sites: Site[]): Change[] {
  const leaving = (provider: Provider) => sites.some((site) => site.provider === provider);
  const stillNeeded = PROVIDERS.some((provider) =>
    !leaving(provider) && hasOwnHooks(siteOf(place, provider, scope))
  );
  return effective([
    ...sites.flatMap((site) => [...withoutOwnHooks(site), undoChange(site, undefined)]),
    ...excludeChanges(place, sites, false),
    ...(stillNeeded ? [] : bundleRemovals(bundleDirectory(place, scope))),
  ]);
}

/** Whether the file names a handler. It is not parsed, so that a broken one gives an answer too. */
export function hasOwnHooks(site: Site | undefined): boolean {
  if (!site) return false;
  const text = readTail(site.configPath, MAX_CONFIG_BYTES)?.bytes;
  return Object.values(HANDLER_FILES).some((name) => text?.includes(name));
}

function withoutOwnHooks(site: Site): Change[] {
  const file = hasOwnHooks(site) ? readConfig(site.provider, site.configPath) : undefined;
  if (!file || ownHooks(file).length === 0) return [];
  const { path, text: before, document } = file;
  // A link is the person's, whatever is left behind it.
  const emptied = lstatSync(path).isSymbolicLink()
    ? formatJson({ ...site.format.preamble })
    : undefined;
  return [{
    kind: "configuration",
    path,
    before,
    after: restore(site, document, readUndo(site)) ?? emptied,
  }];
}
