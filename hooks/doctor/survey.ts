import { SCOPES } from "../bundles.ts";
import type { Place } from "../episodes/place.ts";
import { type ConfigFile, InvalidConfig, ownHooks, readConfig } from "../install/config_file.ts";
import { hasOwnHooks } from "../install/presence.ts";
import { type Site, siteOf } from "../install/site.ts";
import { configPaths } from "../providers/config_formats.ts";
import { PROVIDERS } from "../timeouts.ts";

/** A configuration file that a provider reads here. */
export interface Surveyed {
  /** Its `configPath` is this file, which may not be the one that install writes. */
  site: Site;
  file: ConfigFile | InvalidConfig;
  hasOurs: boolean;
}

/** Every provider's files in every scope. */
export function surveyConfigs(place: Place): Surveyed[] {
  const found = new Map<string, Surveyed>();
  // In a home directory one file is both the project's and the user's, and counts as the latter.
  for (const provider of PROVIDERS) {
    for (const usual of SCOPES.flatMap((scope) => siteOf(place, provider, scope) ?? [])) {
      for (const configPath of configPaths(provider, usual.scope, usual.root)) {
        const surveyed = survey({ ...usual, configPath });
        if (surveyed) found.set(configPath, surveyed);
      }
    }
  }
  return [...found.values()];
}

function survey(site: Site): Surveyed | undefined {
  try {
    const file = readConfig(site.provider, site.configPath);
    return file && { site, file, hasOurs: ownHooks(file).length > 0 };
  } catch (error) {
    if (!(error instanceof InvalidConfig)) throw error;
    return { site, file: error, hasOurs: hasOwnHooks(site) };
  }
}

export function readable(configs: Surveyed[]): (Surveyed & { file: ConfigFile })[] {
  return configs.flatMap(({ file, ...rest }) =>
    file instanceof InvalidConfig ? [] : [{ file, ...rest }]
  );
}
