// Findings about capture's plugin in each client. Only the client can mend one.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { CLI_FILE, HANDLER_FILES, scopeFlag, SERVER_FILE } from "../../bundles.ts";
import { readConfig } from "../../install/config/config_file.ts";
import { distinct, settingObstacles } from "../../install/obstacles/obstacles.ts";
import type { InstalledPlugin } from "../../install/plugins.ts";
import { displayPath, setsVariable, targetOf } from "../../install/target.ts";
import { isOnPath } from "../../platform/runtime.ts";
import { orUnknown } from "../../support/errors.ts";
import { obstacleFinding } from "./disabled_findings.ts";
import { type DoctorContext, type Finding, pathOf } from "../finding.ts";
import type { FoundConfig, Survey } from "../survey.ts";

export function pluginFindings(survey: Survey): Finding[] {
  const { workspace, configs, plugins } = survey;
  const enabled = plugins.filter(({ off }) => !off);
  const ours = configs.filter(({ hasOurs }) => hasOurs);
  const ofEach = plugins.flatMap((plugin): Finding[] => {
    const { provider, title, off } = plugin;
    const beside = ours.filter((config) => config.provider === provider);
    if (off) {
      return beside.length > 0 ? [] : [{
        code: "hooks_disabled",
        // While another client records, the person has probably turned this one off on purpose.
        severity: ours.length + enabled.length > 0 ? "warning" : "error",
        message: `${displayPath(workspace.project.root, off.path)} turns ${title} off.`,
        fix: off.fix,
      }];
    }
    const damage = damaged(survey, plugin, beside.length > 0);
    if (damage.length > 0) return damage;
    // The settings that stop the hooks beside it have their findings already.
    return beside.length > 0
      ? [...duplicated(survey, plugin, beside), ...editsIgnored(survey, plugin)]
      : obstacles(survey, plugin);
  });
  return [...ofEach, ...(enabled.length > 0 ? runtime(survey) : [])];
}

/** A plugin may be of any release, so its bundles are not compared with this one's. */
function damaged(
  { command }: DoctorContext,
  { provider, title, paths, removeCommand }: InstalledPlugin,
  hasOtherHooks: boolean,
): Finding[] {
  const hooks = orUnknown(() => paths && readConfig(provider, paths.hooks))?.ownHooks ?? [];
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
  return distinct(settingObstacles(workspace, directory, target, file))
    .map((each) => obstacleFinding(context, each));
}

function duplicated(
  { command }: DoctorContext,
  { provider, title }: InstalledPlugin,
  beside: FoundConfig[],
): Finding[] {
  return [...new Set(beside.map(({ scope }) => scope))].map((scope) => ({
    code: "duplicate_hook",
    severity: "info",
    message: `The ${scope} scope has the same hooks as ${title}. ` +
      "Each event is recorded once, at the cost of an extra process.",
    fix: command(`uninstall --provider ${provider}${scopeFlag(scope)}`) +
      (scope === "project" ? "  # unless others rely on the committed hooks" : ""),
  }));
}

function editsIgnored(survey: Survey, plugin: InstalledPlugin): Finding[] {
  const { provider, title, removeCommand } = plugin;
  return survey.installed
    .filter((config) => config.provider === provider && config.file.hooks.some(setsVariable))
    .map((config) => ({
      code: "duplicate_hook",
      severity: "warning",
      message: `The hooks in ${pathOf(survey, config)} set a variable of capture's, ` +
        `and ${title} records without it.`,
      fix: `${
        survey.command("config")
      }  # make it a setting of this clone, or run: ${removeCommand}`,
    }));
}

function runtime({ workspace: { env }, command, troubleWith }: Survey): Finding[] {
  const error = (code: Finding["code"], cause: string, remedy: string): Finding[] => [{
    code,
    severity: "error",
    message: `capture's plugin needs node, which ${cause}`,
    fix: `${command("doctor")}  # after you ${remedy}`,
  }];
  if (!isOnPath("node", env)) return error("runtime_missing", "is not on PATH.", "install Node");
  const trouble = troubleWith("node");
  return trouble ? error("runtime_failing", `fails here: ${trouble}`, "remove that cause") : [];
}
