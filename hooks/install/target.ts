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

/** A project's command checks that its bundle is there. Release 0.1.0 wrote the plain form. */
export const COMMAND_FORMS = ["checking", "plain"] as const;
export type CommandForm = (typeof COMMAND_FORMS)[number];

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
  const isInMain = scope === "local" && format.localInMainCheckout;
  const root = isInMain ? mainRoot(workspace) : workspace.project.root;
  const path = configPath(provider, scope, root, workspace.env);
  if (path === undefined) return undefined;
  const bundles = bundleDirectory(workspace, scope);
  return { provider, scope, format, root, configPath: path, bundleDirectory: bundles };
}

/** Gives the target with the file that the client really reads, which may be another worktree's. */
export function inForce(workspace: Workspace, target: InstallTarget): InstallTarget {
  const { scope, format, root } = target;
  if (scope !== "project" || !format.projectInMainCheckout) return target;
  return { ...target, configPath: join(mainRoot(workspace), relative(root, target.configPath)) };
}

export function mainRoot({ project: { root, repository } }: Workspace): string {
  return repository ? mainCheckout(repository) : root;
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
 * Makes the command that a configuration gets. Every form that a release has written must stay
 * known here, since an upgrade leaves the commands alone. `exec` makes the client the hook's parent,
 * and lets the client's signals reach it.
 */
export function hookCommand(
  target: InstallTarget,
  moment: Moment,
  runtime: Runtime,
  form: CommandForm = "checking",
): string {
  const { provider, scope, format } = target;
  // A project's bundles come and go with the branch. Without one the runtime gets an empty script,
  // and so prints no stack trace. The check starts no program, and the whole stays one command.
  const run = (bundle: string) =>
    form === "checking"
      ? `${LAUNCHERS[runtime]} $([ -f ${bundle} ] || echo /dev/null) ${bundle}`
      : `${LAUNCHERS[runtime]} ${bundle}`;
  const launch = scope === "project"
    ? `${format.inProject(run, `${PROJECT_BUNDLES}/${HANDLER_FILES[moment]}`)} ${provider}`
    : `${LAUNCHERS[runtime]} ${quotedBundle(target, moment)} ${provider} ${scope}`;
  return `exec ${format.guard?.(launch, runtime) ?? launch}`;
}

export function isUnedited(target: InstallTarget, { moment, command }: HookEntry): boolean {
  return RUNTIMES.some((runtime) =>
    COMMAND_FORMS.some((form) => moment && command === hookCommand(target, moment, runtime, form))
  );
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
