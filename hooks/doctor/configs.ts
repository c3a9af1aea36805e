import { SCOPES } from "../bundles.ts";
import type { Workspace } from "../store/mod.ts";
import {
  type ConfigFile,
  InvalidConfig,
  ownHooks,
  readConfig,
} from "../install/config/config_file.ts";
import { hasOwnHooks } from "../install/presence.ts";
import { inForce, type InstallTarget, targetOf } from "../install/target.ts";
import { configPaths } from "../providers/config_files.ts";
import { PROVIDERS } from "../timeouts.ts";

/** A configuration file that a provider reads here. */
export interface FoundConfig {
  /** Its `configPath` is this file, which may not be the one that install writes. */
  target: InstallTarget;
  file: ConfigFile | InvalidConfig;
  hasOurs: boolean;
}

/** Reads every provider's files in every scope. */
export function findConfigs(workspace: Workspace): FoundConfig[] {
  const found = new Map<string, FoundConfig>();
  // In a home directory one file is both the project's and the user's, and counts as the latter.
  for (const provider of PROVIDERS) {
    for (const usual of SCOPES.flatMap((scope) => targetOf(workspace, provider, scope) ?? [])) {
      for (const configPath of configPaths(usual.format, usual.scope, usual.root, workspace.env)) {
        const config = readFound(inForce(workspace, { ...usual, configPath }));
        if (config) found.set(config.target.configPath, config);
      }
    }
  }
  return [...found.values()];
}

function readFound(target: InstallTarget): FoundConfig | undefined {
  try {
    const file = readConfig(target.provider, target.configPath);
    return file && { target, file, hasOurs: ownHooks(file).length > 0 };
  } catch (error) {
    if (!(error instanceof InvalidConfig)) throw error;
    return { target, file: error, hasOurs: hasOwnHooks(target) };
  }
}

export function readable(configs: FoundConfig[]): (FoundConfig & { file: ConfigFile })[] {
  return configs.flatMap(({ file, ...rest }) =>
    file instanceof InvalidConfig ? [] : [{ file, ...rest }]
  );
}
