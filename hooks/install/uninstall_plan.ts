import { lstatSync } from "node:fs";
import type { Scope } from "../bundles.ts";
import type { Place } from "../episodes/place.ts";
import { findRepository, worktrees } from "../git/repository.ts";
import { formatJson } from "../support/json.ts";
import { PROVIDERS } from "../timeouts.ts";
import { bundleRemovals } from "./bundle_files.ts";
import { effective } from "./changes.ts";
import { ownHooks, readConfig } from "./config_file.ts";
import { excludeChanges } from "./git_exclude.ts";
import { hasOwnHooks } from "./presence.ts";
import type { Change } from "./reports.ts";
import { bundleDirectory, type Site, siteOf } from "./site.ts";
import { readUndo, restore, undoChange } from "./undo.ts";

/** Configurations come first, so that none ever names a bundle that is gone. */
export function planUninstall(place: Place, scope: Scope, sites: Site[]): Change[] {
  const staying = sitesSharingBundles(place, scope).filter((other) =>
    hasOwnHooks(other) && !sites.some(({ configPath }) => configPath === other.configPath)
  );
  const gone = sites.filter((site) => !staying.some(({ provider }) => provider === site.provider));
  return effective([
    ...sites.flatMap((site) => [...withoutOwnHooks(site), undoChange(site, undefined)]),
    ...excludeChanges(place, gone, false),
    ...(staying.length > 0 ? [] : bundleRemovals(bundleDirectory(place, scope))),
  ]);
}

/** All worktrees share the local bundles. */
function sitesSharingBundles(place: Place, scope: Scope): Site[] {
  const roots = scope === "local" && place.repository ? worktrees(place.repository) : [];
  const places = [
    place,
    ...roots.map((root) => ({ ...place, root, repository: findRepository(root) })),
  ];
  return places.flatMap((each) =>
    PROVIDERS.flatMap((provider) => siteOf(each, provider, scope) ?? [])
  );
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
