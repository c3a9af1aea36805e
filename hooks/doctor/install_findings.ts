import { accessSync, constants } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { canRefresh, staleBundles } from "../install/bundle_files.ts";
import { type ConfigFile, InvalidConfig, ownHooks } from "../install/config_file.ts";
import { findGaps } from "../install/gaps.ts";
import { unrecordedProviders } from "../install/presence.ts";
import { displayPath, runtimeOf, type Site } from "../install/site.ts";
import { PROTOCOLS } from "../providers/protocols.ts";
import { hooksAreDisabled } from "../support/environment.ts";
import { currentRuntime, searchPath, shellQuote } from "../support/runtime.ts";
import { PROVIDERS } from "../timeouts.ts";
import { editCommand, type Finding, installCommand, type Patient } from "./finding.ts";
import { readable, type Surveyed } from "./survey.ts";
import { timeoutFindings } from "./timeout_findings.ts";

/** What is wrong with how the hooks are set up. */
export function installFindings(patient: Patient, configs: Surveyed[]): Finding[] {
  const ours = readable(configs).filter(({ hasOurs }) => hasOurs);
  return [
    ...configs.flatMap(invalidConfig),
    ...disabledHooks(patient, configs),
    ...(configs.some(({ hasOurs }) => hasOurs) ? [] : [nothingInstalled(patient)]),
    ...ours.flatMap((
      { site, file },
    ) => [...gaps(patient, site, file), ...missingRuntime(patient, site, file)]),
    ...severalScopes(patient, ours.map(({ site }) => site)),
    ...bundleDirectories(configs).flatMap((directory) => stale(patient, directory)),
    ...readable(configs).flatMap(({ site, file }) => timeoutFindings(patient, site, file)),
  ];
}

export function bundleDirectories(configs: Surveyed[]): string[] {
  return [
    ...new Set(configs.filter(({ hasOurs }) => hasOurs).map(({ site }) => site.bundleDirectory)),
  ];
}

function invalidConfig({ file, hasOurs }: Surveyed): Finding[] {
  if (!(file instanceof InvalidConfig)) return [];
  const fix = editCommand(file.path, file.line, "correct it");
  return [{
    code: "config_invalid",
    severity: hasOurs ? "error" : "warning",
    message: file.message,
    fix,
  }];
}

function nothingInstalled(patient: Patient): Finding {
  const message = "No client's configuration has capture's hooks.";
  const flags = unrecordedProviders(patient.place, "project").map((each) => ` --provider ${each}`);
  return {
    code: "hook_missing",
    severity: "error",
    message,
    fix: patient.command(`install --merge${flags.join("")}`),
  };
}

function disabledHooks({ place }: Patient, configs: Surveyed[]): Finding[] {
  const byVariable: Finding = {
    code: "hooks_disabled",
    severity: "error",
    message: "CAPTURE_DISABLE is set, so a client started from here records nothing.",
    fix: "unset CAPTURE_DISABLE",
  };
  const bySetting = readable(configs).flatMap(({ site: { provider, format }, file }): Finding[] => {
    const ours = readable(configs)
      .flatMap((other) => other.site.provider === provider ? ownHooks(other.file) : []);
    const setting = ours.length > 0 && format.disabledBy?.(file.value, ours);
    if (!setting) return [];
    const name = `"${setting.join(".")}"`;
    return [{
      code: "hooks_disabled",
      severity: "error",
      message: `${name} in ${displayPath(place.root, file.path)} turns ${
        PROTOCOLS[provider].title
      }'s hooks off.`,
      fix: editCommand(file.path, file.document.position(setting).line, `remove ${name}`),
    }];
  });
  return [...(hooksAreDisabled() ? [byVariable] : []), ...bySetting];
}

function gaps(patient: Patient, site: Site, file: ConfigFile): Finding[] {
  const path = displayPath(patient.place.root, file.path);
  const fix = installCommand(patient, site.provider, site.scope);
  return findGaps(site, file.hooks).flatMap(({ kind, event }): Finding[] => {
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

function severalScopes(patient: Patient, sites: Site[]): Finding[] {
  return PROVIDERS.flatMap((provider): Finding[] => {
    const scopes = [
      ...new Set(sites.filter((site) => site.provider === provider).map(({ scope }) => scope)),
    ];
    if (scopes.length < 2) return [];
    const spare = scopes.includes("local") ? "local" : "user";
    return [{
      code: "duplicate_hook",
      severity: "info",
      message:
        `${PROTOCOLS[provider].title} has capture's hooks in the ${scopes.join(" and ")} scopes. ` +
        "Each event is recorded once, at the cost of an extra process.",
      fix: patient.command(`uninstall --provider ${provider} --${spare}`),
    }];
  });
}

function missingRuntime(patient: Patient, site: Site, file: ConfigFile): Finding[] {
  const runtimes = new Set(ownHooks(file).map(({ command }) => runtimeOf(command)));
  return [...runtimes].filter((runtime) => !isOnPath(runtime)).map((runtime) => ({
    code: "runtime_missing",
    severity: "error",
    message: `The hooks in ${
      displayPath(patient.place.root, file.path)
    } need ${runtime}, which is not on PATH.`,
    fix: runtime === currentRuntime()
      ? `export PATH=${
        shellQuote(join(process.execPath, ".."))
      }:"$PATH"  # before the client starts`
      : `${installCommand(patient, site.provider, site.scope)} --runtime ${currentRuntime()}`,
  }));
}

function isOnPath(program: string): boolean {
  return searchPath().some((directory) => {
    try {
      accessSync(join(directory, program), constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

function stale({ source, place, command }: Patient, directory: string): Finding[] {
  const names = staleBundles(source, directory);
  if (names.length === 0) return [];
  return [{
    code: "bundle_stale",
    severity: "error",
    message: `In ${displayPath(place.root, directory)}, missing or unlike this release's: ${
      names.join(", ")
    }.`,
    fix: canRefresh(source, directory)
      ? command("doctor --fix")
      : "capture doctor --fix  # from the package or a fresh dist/: this copy cannot mend itself",
  }];
}
