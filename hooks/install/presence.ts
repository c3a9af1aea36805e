// Where our hooks are. Files are searched and not parsed, so that a broken one gives an answer too.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { handlerIn, type Scope } from "../bundles.ts";
import type { Place } from "../episodes/place.ts";
import { CONFIG_FORMATS, MAX_CONFIG_BYTES } from "../providers/config_formats.ts";
import { readTail } from "../support/files.ts";
import { type Provider, PROVIDERS } from "../timeouts.ts";
import { type Site, siteOf } from "./site.ts";

export function hasOwnHooks(site: Site | undefined): boolean {
  const text = site && readTail(site.configPath, MAX_CONFIG_BYTES)?.bytes.toString();
  return handlerIn(text ?? "") !== undefined;
}

export function installedProviders(place: Place, scope: Scope): Provider[] {
  return PROVIDERS.filter((provider) => hasOwnHooks(siteOf(place, provider, scope)));
}

/** Providers that the repository seems to use, and that have no hooks of ours in or beside `scope`. */
export function unrecordedProviders(place: Place, scope: Scope): Provider[] {
  const recorded = [...installedProviders(place, scope), ...installedProviders(place, "project")];
  return PROVIDERS.filter((provider) =>
    !recorded.includes(provider) &&
    CONFIG_FORMATS[provider].traces.some((trace) => existsSync(join(place.root, trace)))
  );
}
