// Findings about capture's plugin in each client. Only the client can mend one.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { CLI_FILE, HANDLER_FILES, scopeFlag, SERVER_FILE } from "../../bundles.ts";
import { orUnknown } from "../../git/repository.ts";
import { ownHooks, readConfig } from "../../install/config/config_file.ts";
import { settingObstacles } from "../../install/obstacles/obstacles.ts";
import { type InstalledPlugin, installedPlugins } from "../../install/plugins/installed.ts";
import { runtimeTrouble } from "../../install/runtime_trouble.ts";
import { displayPath, setsVariable, targetOf } from "../../install/target.ts";
import { isOnPath } from "../../platform/runtime.ts";
import { type FoundConfig, readable } from "../configs.ts";
import { obstacleFinding } from "./disabled_findings.ts";
import type { DoctorContext, Finding } from "../finding.ts";

/** Trying the runtime reads the settings, so it is left out if they are known to be unreadable. */
export function pluginFindings(
  context: DoctorContext,
  configs: FoundConfig[],
  canTry: boolean,
): Finding[] {
  const plugins = installedPlugins(context.workspace);
  const enabled = plugins.filter(({ off }) => !off);
  const ours = configs.filter(({ hasOurs }) => hasOurs);
  const isRecording = ours.length + enabled.length > 0;
  return [
    ...plugins.flatMap((plugin) => {
      const beside = ours.filter(({ target }) => target.provider === plugin.provider);
      if (plugin.off) return beside.length > 0 ? [] : turnedOff(context, plugin, isRecording);
      const damage = damaged(context, plugin, beside.length > 0);
      if (damage.length > 0) return damage;
      // The settings that stop the hooks beside it have their findings already.
      return beside.length > 0
        ? [...duplicated(context, plugin, beside), ...editsIgnored(context, plugin, beside)]
        : obstacles(context, plugin);
    }),
    ...(enabled.length > 0 ? runtime(context, canTry) : []),
  ];
}

/** While another client records, the person has probably turned this one off on purpose. */
function turnedOff(
  { workspace }: DoctorContext,
  { title, off }: InstalledPlugin,
  isRecording: boolean,
): Finding[] {
  if (!off) return [];
  return [{
    code: "hooks_disabled",
    severity: isRecording ? "warning" : "error",
    message: `${displayPath(workspace.project.root, off.path)} turns ${title} off.`,
    fix: off.fix,
  }];
}

/** A plugin may be of any release, so its bundles are not compared with this one's. */
function damaged(
  { command }: DoctorContext,
  { provider, title, paths, removeCommand }: InstalledPlugin,
  hasOtherHooks: boolean,
): Finding[] {
  const hooks = ownHooks(paths && orUnknown(() => readConfig(provider, paths.hooks)));
  const handlers = hooks.flatMap(({ moment }) => moment ? HANDLER_FILES[moment] : []);
  const missing = paths &&
    [paths.hooks, ...[...handlers, CLI_FILE, SERVER_FILE].map((name) => join(paths.bundles, name))]
      .find((path) => !existsSync(path));
  if (paths && !missing) return [];
  return [{
    code: "bundle_stale",
    severity: hasOtherHooks ? "warning" : "error",
    message: missing
      ? `${title} lacks ${missing}. Was its folder moved?`
      : `${title} is turned on, but the client has no copy of it.`,
    fix: missing
      ? `${removeCommand}  # then install it again`
      : `${command("doctor")}  # after you install it with the client's own command`,
  }];
}

function obstacles(context: DoctorContext, { provider, paths }: InstalledPlugin): Finding[] {
  const { workspace, directory } = context;
  // A plugin's hooks yield to the same settings as the user's own.
  const target = targetOf(workspace, provider, "user");
  const file = paths && orUnknown(() => readConfig(provider, paths.hooks));
  if (!target || !file) return [];
  const found = settingObstacles(workspace, directory, target, file);
  // One file may be read in two roles, and so be found twice.
  return [...new Map(found.map((each) => [each.message, obstacleFinding(context, each)])).values()];
}

function duplicated(
  { command }: DoctorContext,
  { provider, title }: InstalledPlugin,
  beside: FoundConfig[],
): Finding[] {
  return [...new Set(beside.map(({ target }) => target.scope))].map((scope) => ({
    code: "duplicate_hook",
    severity: "info",
    message: `The ${scope} scope has the same hooks as ${title}. ` +
      "Each event is recorded once, at the cost of an extra process.",
    fix: command(`uninstall --provider ${provider}${scopeFlag(scope)}`) +
      (scope === "project" ? "  # unless others rely on the committed hooks" : ""),
  }));
}

function editsIgnored(
  { command, workspace }: DoctorContext,
  { title, removeCommand }: InstalledPlugin,
  beside: FoundConfig[],
): Finding[] {
  return readable(beside)
    .filter(({ file }) => file.hooks.some(setsVariable))
    .map(({ file }) => ({
      code: "duplicate_hook",
      severity: "warning",
      message: `The hooks in ${displayPath(workspace.project.root, file.path)} set a variable ` +
        `of capture's, and ${title} records without it.`,
      fix: `${command("config")}  # make it a setting of this clone, or run: ${removeCommand}`,
    }));
}

function runtime({ workspace, source, command }: DoctorContext, canTry: boolean): Finding[] {
  const { project: { root }, env } = workspace;
  const error = (code: Finding["code"], cause: string, remedy: string): Finding[] => [{
    code,
    severity: "error",
    message: `capture's plugin needs node, which ${cause}`,
    fix: `${command("doctor")}  # after you ${remedy}`,
  }];
  if (!isOnPath("node", env)) return error("runtime_missing", "is not on PATH.", "install Node");
  const trouble = canTry ? runtimeTrouble("node", source, root, env) : undefined;
  return trouble ? error("runtime_failing", `fails here: ${trouble}`, "remove that cause") : [];
}
