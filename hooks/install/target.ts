import { join, relative, sep } from "node:path";
import { HANDLER_FILES, PROJECT_BUNDLES, type Scope } from "../bundles.ts";
import type { Workspace } from "../store/mod.ts";
import { mainCheckout } from "../git/repository.ts";
import type { ConfigFormat } from "../providers/config_format.ts";
import type { HookEntry } from "../providers/config_shape.ts";
import { CONFIG_FORMATS, configPath } from "../providers/config_formats.ts";
import { userDirectory } from "../platform/directories.ts";
import { LAUNCHERS, type Runtime, RUNTIMES } from "../platform/runtime.ts";
import { shellQuote } from "../platform/shell.ts";
import type { Moment, Provider } from "../timeouts.ts";

const WHOLE_PATH =
  /(?<= )(?:\/[\w./+:@-]*\/capture-[a-z-]+\.cjs|'\/(?:[^']|'\\'')*\/capture-[a-z-]+\.cjs')(?= )/;
const MAX_COMMAND_LENGTH = 5000;

/** Where one provider's hooks are installed in one scope. */
export interface InstallTarget {
  provider: Provider;
  scope: Scope;
  format: ConfigFormat;
  /** The working tree that holds the configuration, unless the scope is `user`. */
  root: string;
  configPath: string;
  bundleDirectory: string;
}

/** Gives `undefined` if the provider has no such scope. */
export function targetOf(
  workspace: Workspace,
  provider: Provider,
  scope: Scope,
): InstallTarget | undefined {
  const format = CONFIG_FORMATS[provider];
  const inMain = scope === "local" && format.localInMainCheckout && workspace.project.repository;
  const root = inMain ? mainCheckout(inMain) : workspace.project.root;
  const path = configPath(provider, scope, root, workspace.env);
  if (path === undefined) return undefined;
  const bundles = bundleDirectory(workspace, scope);
  return { provider, scope, format, root, configPath: path, bundleDirectory: bundles };
}

export function bundleDirectory({ project, env }: Workspace, scope: Scope): string {
  const { root, repository, storeDirectory } = project;
  switch (scope) {
    case "project":
      return join(root, PROJECT_BUNDLES);
    case "local":
      return repository ? join(repository.commonDir, "capture-hooks") : `${storeDirectory}-hooks`;
    case "user":
      return join(userDirectory(env, "XDG_DATA_HOME", ".local/share"), "capture");
  }
}

/**
 * Makes the command that a configuration gets. It must stay the same from release to release. `exec`
 * makes the client the hook's parent, and lets the client's signals reach it.
 */
export function hookCommand(target: InstallTarget, moment: Moment, runtime: Runtime): string {
  const { provider, scope, format } = target;
  const launch = scope === "project"
    ? `${
      format.inProject(LAUNCHERS[runtime], `${PROJECT_BUNDLES}/${HANDLER_FILES[moment]}`)
    } ${provider}`
    : `${LAUNCHERS[runtime]} ${quotedBundle(target, moment)} ${provider} ${scope}`;
  return `exec ${format.guard?.(launch, runtime) ?? launch}`;
}

export function isUnedited(target: InstallTarget, { moment, command }: HookEntry): boolean {
  return RUNTIMES.some((runtime) => moment && command === hookCommand(target, moment, runtime));
}

export function quotedBundle(target: InstallTarget, moment: Moment): string {
  return shellQuote(join(target.bundleDirectory, HANDLER_FILES[moment]));
}

/** Finds the bundle's absolute path in a local or user command. It goes stale if a clone moves. */
export function wholePathIn({ scope }: InstallTarget, command: string): string | undefined {
  if (scope === "project") return undefined;
  return WHOLE_PATH.exec(command.slice(-MAX_COMMAND_LENGTH))?.[0];
}

/** Makes `path` relative to `root` if it is inside, and leaves it whole if not. */
export function displayPath(root: string, path: string): string {
  return path.startsWith(root + sep) ? relative(root, path) : path;
}
