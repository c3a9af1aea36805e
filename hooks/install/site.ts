import { join, relative, sep } from "node:path";
import { HANDLER_FILES, PROJECT_BUNDLES, type Scope } from "../bundles.ts";
import type { Place } from "../episodes/place.ts";
import { mainCheckout } from "../git/repository.ts";
import type { ConfigFormat, HookEntry } from "../providers/config_format.ts";
import { CONFIG_FORMATS, configPath } from "../providers/config_formats.ts";
import { userDirectory } from "../support/environment.ts";
import { LAUNCHERS, type Runtime, RUNTIMES, shellQuote } from "../support/runtime.ts";
import type { Moment, Provider } from "../timeouts.ts";

const WHOLE_PATH =
  /(?<= )(?:\/[\w./+:@-]*\/capture-[a-z-]+\.cjs|'\/(?:[^']|'\\'')*\/capture-[a-z-]+\.cjs')(?= )/;
const MAX_COMMAND_LENGTH = 5000;

/** One provider's hooks in one scope. */
export interface Site {
  provider: Provider;
  scope: Scope;
  format: ConfigFormat;
  /** The working tree that holds the configuration, unless the scope is `user`. */
  root: string;
  configPath: string;
  bundleDirectory: string;
}

/** Nothing, if the provider has no such scope. */
export function siteOf(place: Place, provider: Provider, scope: Scope): Site | undefined {
  const format = CONFIG_FORMATS[provider];
  const inMain = scope === "local" && format.localInMainCheckout && place.repository;
  const root = inMain ? mainCheckout(inMain) : place.root;
  const path = configPath(provider, scope, root);
  if (path === undefined) return undefined;
  const bundles = bundleDirectory(place, scope);
  return { provider, scope, format, root, configPath: path, bundleDirectory: bundles };
}

export function bundleDirectory({ root, repository, store }: Place, scope: Scope): string {
  switch (scope) {
    case "project":
      return join(root, PROJECT_BUNDLES);
    case "local":
      return repository ? join(repository.commonDir, "capture-hooks") : `${store}-hooks`;
    case "user":
      return join(userDirectory("XDG_DATA_HOME", ".local/share"), "capture");
  }
}

/**
 * The command that a configuration gets. It must stay the same from release to release. `exec`
 * makes the client the hook's parent, and lets the client's signals reach it.
 */
export function hookCommand(site: Site, moment: Moment, runtime: Runtime): string {
  const { provider, scope, format } = site;
  const launch = scope === "project"
    ? `${
      format.inProject(LAUNCHERS[runtime], `${PROJECT_BUNDLES}/${HANDLER_FILES[moment]}`)
    } ${provider}`
    : `${LAUNCHERS[runtime]} ${quotedBundle(site, moment)} ${provider} ${scope}`;
  return `exec ${format.guard?.(launch, runtime) ?? launch}`;
}

export function isUnedited(site: Site, { moment, command }: HookEntry): boolean {
  return RUNTIMES.some((runtime) => moment && command === hookCommand(site, moment, runtime));
}

export function quotedBundle(site: Site, moment: Moment): string {
  return shellQuote(join(site.bundleDirectory, HANDLER_FILES[moment]));
}

/** Outside the project scope, commands hold a whole path, which a moved clone leaves behind. */
export function wholePathIn({ scope }: Site, command: string): string | undefined {
  if (scope === "project") return undefined;
  return WHOLE_PATH.exec(command.slice(-MAX_COMMAND_LENGTH))?.[0];
}

export function runtimeOf(command: string): Runtime {
  return /\bdeno["']? +run\b/.test(command) ? "deno" : "node";
}

/** `path` from `root` if it is inside, and whole if not. */
export function displayPath(root: string, path: string): string {
  return path.startsWith(root + sep) ? relative(root, path) : path;
}
