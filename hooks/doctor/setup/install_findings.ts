import { join } from "node:path";
import { isTracked } from "../../git/commands.ts";
import { gitSucceeds } from "../../git/run.ts";
import { canRefresh, staleBundles } from "../../install/bundle_files.ts";
import { type ConfigFile, InvalidConfig } from "../../install/config/config_file.ts";
import { findGaps, WHY_OPTIONAL } from "../../install/config/gaps.ts";
import { installedPlugins } from "../../install/plugins/installed.ts";
import { providersInForce, unrecordedProviders } from "../../install/presence.ts";
import type { ServerTarget } from "../../install/server/target.ts";
import { bundleDirectory, displayPath, type InstallTarget } from "../../install/target.ts";
import { shellQuote } from "../../platform/shell.ts";
import { SETUPS } from "../../providers/setup.ts";
import type { Settings } from "../../store/mod.ts";
import { PROVIDERS } from "../../timeouts.ts";
import { notCheckedOut } from "./checkout_findings.ts";
import { type FoundConfig, readable } from "../configs.ts";
import { disabledFindings } from "./disabled_findings.ts";
import {
  type DoctorContext,
  editCommand,
  type Finding,
  installCommand,
  orSilence,
} from "../finding.ts";
import { pluginFindings } from "./plugin_findings.ts";
import { runtimeFindings } from "./runtime_findings.ts";
import { findServers, needsServer, serverFindings } from "./server_findings.ts";
import { timeoutFindings } from "./timeout_findings.ts";
import { windowsFindings } from "./windows_findings.ts";

/** Finds what is wrong with how the hooks are set up. `settings` is absent if they are unreadable. */
export function installFindings(
  context: DoctorContext,
  configs: FoundConfig[],
  settings: Settings | undefined,
): Finding[] {
  const ours = readable(configs).filter(({ hasOurs }) => hasOurs);
  const servers = findServers(context.workspace);
  const ownOnly = settings?.["other-hooks"] === "off";
  return [
    ...configs.filter(({ hasOurs }) => hasOurs || !ownOnly)
      .flatMap((config) => invalidConfig(context, config)),
    ...disabledFindings(context, configs, settings),
    ...ours.flatMap(({ target, file }) => gaps(context, target, file)),
    ...runtimeFindings(context, configs, settings !== undefined),
    ...severalScopes(context, ours.map(({ target }) => target)),
    ...pluginFindings(context, configs, settings !== undefined),
    ...serverFindings(context, servers, configs),
    ...windowsFindings(context, configs, servers),
    ...absentFiles(context, configs, servers),
    ...readable(configs).flatMap(({ target, file }) =>
      timeoutFindings(context, target, file, ownOnly)
    ),
  ];
}

/** Where git has what is missing, that one cause stands for the missing hooks and bundles. */
function absentFiles(
  context: DoctorContext,
  configs: FoundConfig[],
  servers: ServerTarget[],
): Finding[] {
  const { workspace } = context;
  const inProject = bundleDirectory(workspace, "project");
  const directories = bundleDirectories(configs);
  const isInstalled = directories.length > 0 || providersInForce(workspace, "project").length > 0 ||
    installedPlugins(workspace).length > 0;
  const needsProjectBundles = directories.includes(inProject);
  const inGit = !isInstalled || needsProjectBundles
    ? notCheckedOut(context, needsProjectBundles)
    : [];
  return [
    ...inGit,
    ...(isInstalled || inGit.length > 0 ? [] : [nothingInstalled(context)]),
    ...bundleDirectories(configs, servers).filter((directory) =>
      directory !== inProject || inGit.length === 0
    )
      .flatMap((directory) => stale(context, directory, needsServer(servers, directory))),
  ];
}

export function bundleDirectories(configs: FoundConfig[], servers: ServerTarget[] = []): string[] {
  const targets = configs.filter(({ hasOurs }) => hasOurs).map(({ target }) => target);
  return [...new Set([...targets, ...servers].map(({ bundleDirectory }) => bundleDirectory))];
}

function invalidConfig(context: DoctorContext, { file, hasOurs }: FoundConfig): Finding[] {
  if (!(file instanceof InvalidConfig)) return [];
  const fix = editCommand(file.path, file.line, `correct it${hasOurs ? "" : orSilence(context)}`);
  return [{
    code: "config_invalid",
    severity: hasOurs ? "error" : "warning",
    message: file.message,
    fix,
  }];
}

function nothingInstalled(context: DoctorContext): Finding {
  const message = "No client's configuration has capture's hooks.";
  const flags = unrecordedProviders(context.workspace, "project").map((each) =>
    ` --provider ${each}`
  );
  return {
    code: "hook_missing",
    severity: "error",
    message,
    fix: context.command(`install --merge${flags.join("")}`),
  };
}

function gaps(context: DoctorContext, target: InstallTarget, file: ConfigFile): Finding[] {
  const path = displayPath(context.workspace.project.root, file.path);
  const fix = installCommand(context, target);
  return findGaps(target, file.hooks).flatMap(({ kind, event, isOptional }): Finding[] => {
    const message = {
      hook: `${path} lacks capture's ${event} hook.${isOptional ? ` ${WHY_OPTIONAL}` : ""}`,
      duplicate: `${path} has capture's ${event} hook more than once.`,
      path: `The ${event} hook in ${path} names a bundle elsewhere. Was this clone moved?`,
      // These two have findings of their own.
      timeout: undefined,
      runtime: undefined,
    }[kind];
    const code = kind === "duplicate" ? "duplicate_hook" : "hook_missing";
    return message ? [{ code, severity: isOptional ? "info" : "error", message, fix }] : [];
  });
}

function severalScopes(context: DoctorContext, targets: InstallTarget[]): Finding[] {
  return PROVIDERS.flatMap((provider): Finding[] => {
    const scopes = [
      ...new Set(
        targets.filter((target) => target.provider === provider).map(({ scope }) => scope),
      ),
    ];
    if (scopes.length < 2) return [];
    const spare = scopes.includes("local") ? "local" : "user";
    return [{
      code: "duplicate_hook",
      severity: "info",
      message:
        `${SETUPS[provider].title} has capture's hooks in the ${scopes.join(" and ")} scopes. ` +
        "Each event is recorded once, at the cost of an extra process.",
      fix: context.command(`uninstall --provider ${provider} --${spare}`),
    }];
  });
}

function stale(context: DoctorContext, directory: string, withServer: boolean): Finding[] {
  const { source, workspace, command } = context;
  const names = staleBundles(source, directory, withServer);
  if (names.length === 0) return [];
  return [{
    code: "bundle_stale",
    severity: "error",
    message: `In ${
      displayPath(workspace.project.root, directory)
    }, missing or unlike this release's: ${names.join(", ")}.`,
    fix: canRefresh(source, directory)
      ? command("doctor --fix")
      : restoreCommand(context, names.map((name) => join(directory, name))) ??
        "capture doctor --fix  # from the package or a fresh dist/: this copy cannot mend itself",
  }];
}

/** An installed copy has no sound bundles to copy, but git has if they were changed only here. */
function restoreCommand({ workspace }: DoctorContext, paths: string[]): string | undefined {
  const { project: { root }, env } = workspace;
  const isRestorable = (path: string) =>
    isTracked(root, path, env) && !gitSucceeds(root, ["diff", "--quiet", "--", path], env);
  if (!paths.every(isRestorable)) return undefined;
  return `git -C ${shellQuote(root)} checkout -- ${paths.map(shellQuote).join(" ")}`;
}
