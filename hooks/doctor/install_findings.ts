import { canRefresh, staleBundles } from "../install/bundle_files.ts";
import { type ConfigFile, InvalidConfig, ownHooks } from "../install/config/config_file.ts";
import { findGaps } from "../install/config/gaps.ts";
import { unrecordedProviders } from "../install/presence.ts";
import { displayPath, type InstallTarget } from "../install/target.ts";
import { PROTOCOLS } from "../providers/protocols.ts";
import { storedSettings } from "../store/mod.ts";
import { hooksAreDisabled } from "../support/environment.ts";
import {
  currentRuntime,
  currentRuntimeDirectory,
  isOnPath,
  runtimeOf,
} from "../platform/runtime.ts";
import { shellQuote } from "../platform/shell.ts";
import { PROVIDERS } from "../timeouts.ts";
import { type DoctorContext, editCommand, type Finding, installCommand } from "./finding.ts";
import { type FoundConfig, readable } from "./configs.ts";
import { timeoutFindings } from "./timeout_findings.ts";

/** Finds what is wrong with how the hooks are set up. */
export function installFindings(context: DoctorContext, configs: FoundConfig[]): Finding[] {
  const ours = readable(configs).filter(({ hasOurs }) => hasOurs);
  return [
    ...configs.flatMap(invalidConfig),
    ...disabledHooks(context, configs),
    ...(configs.some(({ hasOurs }) => hasOurs) ? [] : [nothingInstalled(context)]),
    ...ours.flatMap((
      { target, file },
    ) => [...gaps(context, target, file), ...missingRuntime(context, target, file)]),
    ...severalScopes(context, ours.map(({ target }) => target)),
    ...bundleDirectories(configs).flatMap((directory) => stale(context, directory)),
    ...readable(configs).flatMap(({ target, file }) => timeoutFindings(context, target, file)),
  ];
}

export function bundleDirectories(configs: FoundConfig[]): string[] {
  return [
    ...new Set(
      configs.filter(({ hasOurs }) => hasOurs).map(({ target }) => target.bundleDirectory),
    ),
  ];
}

function invalidConfig({ file, hasOurs }: FoundConfig): Finding[] {
  if (!(file instanceof InvalidConfig)) return [];
  const fix = editCommand(file.path, file.line, "correct it");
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

function disabledHooks({ workspace, command }: DoctorContext, configs: FoundConfig[]): Finding[] {
  const byConfig: Finding = {
    code: "hooks_disabled",
    severity: "error",
    message: "Recording is turned off for this clone.",
    fix: command("config recording on"),
  };
  const byVariable: Finding = {
    code: "hooks_disabled",
    severity: "error",
    message: "CAPTURE_DISABLE is set, so a client started from here records nothing.",
    fix: "unset CAPTURE_DISABLE",
  };
  const bySetting = readable(configs).flatMap(
    ({ target: { provider, format }, file }): Finding[] => {
      const ours = readable(configs)
        .flatMap((other) => other.target.provider === provider ? ownHooks(other.file) : []);
      const setting = ours.length > 0 && format.disabledBy?.(file.value, ours);
      if (!setting) return [];
      const name = `"${setting.join(".")}"`;
      return [{
        code: "hooks_disabled",
        severity: "error",
        message: `${name} in ${displayPath(workspace.project.root, file.path)} turns ${
          PROTOCOLS[provider].title
        }'s hooks off.`,
        fix: editCommand(file.path, file.document.position(setting).line, `remove ${name}`),
      }];
    },
  );
  return [
    ...(hooksAreDisabled(workspace.env) ? [byVariable] : []),
    ...(storedSettings(workspace.store).recording === "off" ? [byConfig] : []),
    ...bySetting,
  ];
}

function gaps(context: DoctorContext, target: InstallTarget, file: ConfigFile): Finding[] {
  const path = displayPath(context.workspace.project.root, file.path);
  const fix = installCommand(context, target.provider, target.scope);
  return findGaps(target, file.hooks).flatMap(({ kind, event }): Finding[] => {
    const error = (
      code: Finding["code"],
      message: string,
    ): Finding[] => [{ code, severity: "error", message, fix }];
    if (kind === "hook") return error("hook_missing", `${path} lacks capture's ${event} hook.`);
    if (kind === "duplicate") {
      return error("duplicate_hook", `${path} has capture's ${event} hook more than once.`);
    }
    if (kind !== "path") return [];
    return error(
      "hook_missing",
      `The ${event} hook in ${path} names a bundle elsewhere. Was this clone moved?`,
    );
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
        `${PROTOCOLS[provider].title} has capture's hooks in the ${scopes.join(" and ")} scopes. ` +
        "Each event is recorded once, at the cost of an extra process.",
      fix: context.command(`uninstall --provider ${provider} --${spare}`),
    }];
  });
}

function missingRuntime(
  context: DoctorContext,
  target: InstallTarget,
  file: ConfigFile,
): Finding[] {
  const runtimes = new Set(ownHooks(file).map(({ command }) => runtimeOf(command)));
  return [...runtimes].filter((runtime) => !isOnPath(runtime, context.workspace.env)).map((
    runtime,
  ) => ({
    code: "runtime_missing",
    severity: "error",
    message: `The hooks in ${
      displayPath(context.workspace.project.root, file.path)
    } need ${runtime}, which is not on PATH.`,
    fix: runtime === currentRuntime()
      ? `export PATH=${shellQuote(currentRuntimeDirectory())}:"$PATH"  # before the client starts`
      : `${installCommand(context, target.provider, target.scope)} --runtime ${currentRuntime()}`,
  }));
}

function stale({ source, workspace, command }: DoctorContext, directory: string): Finding[] {
  const names = staleBundles(source, directory);
  if (names.length === 0) return [];
  return [{
    code: "bundle_stale",
    severity: "error",
    message: `In ${
      displayPath(workspace.project.root, directory)
    }, missing or unlike this release's: ${names.join(", ")}.`,
    fix: canRefresh(source, directory)
      ? command("doctor --fix")
      : "capture doctor --fix  # from the package or a fresh dist/: this copy cannot mend itself",
  }];
}
