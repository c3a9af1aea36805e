import { resolve } from "node:path";
import type { Scope } from "../bundles.ts";
import type { Environment } from "../support/environment.ts";
import type { Provider } from "../timeouts.ts";
import { claudeCodeConfig } from "./claude_code/config.ts";
import { codexConfig } from "./codex/config.ts";
import type { ConfigFormat } from "./config_format.ts";
import { copilotConfig } from "./copilot/config.ts";
import { geminiConfig } from "./gemini/config.ts";

export const CONFIG_FORMATS: Record<Provider, ConfigFormat> = {
  "claude-code": claudeCodeConfig,
  codex: codexConfig,
  gemini: geminiConfig,
  copilot: copilotConfig,
};

/** Gives the file that an install writes, if the provider has that scope. */
export function configPath(
  provider: Provider,
  scope: Scope,
  root: string,
  env: Environment,
): string | undefined {
  const file = CONFIG_FORMATS[provider].files[scope]?.(env);
  return file && resolve(root, file);
}

/** Lists every file that the provider reads in a scope, capture's first. They need not exist. */
export function configPaths(
  provider: Provider,
  scope: Scope,
  root: string,
  env: Environment,
): string[] {
  const others = CONFIG_FORMATS[provider].otherFiles?.(scope, root, env) ?? [];
  return [...new Set([configPath(provider, scope, root, env) ?? [], others].flat())];
}

/** Larger files are refused. */
export const MAX_CONFIG_BYTES = 5 << 20;
