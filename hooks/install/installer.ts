// Install and uninstall from end to end: plan, apply, and report as plain data.

import { existsSync } from "node:fs";
import process from "node:process";
import { SCOPES } from "../bundles.ts";
import { findPlace, type Place } from "../episodes/place.ts";
import { RUNTIMES } from "../support/runtime.ts";
import { PROVIDERS, TIMEOUTS } from "../timeouts.ts";
import type { BundleSource } from "./bundle_files.ts";
import { applyChanges, requireWritable } from "./changes.ts";
import { generatedItem, timeoutValue } from "./generated.ts";
import { type ConfigPlan, planInstall, requireSite } from "./install_plan.ts";
import { prove } from "./proof.ts";
import { Refusal } from "./refusal.ts";
import type {
  ConfigReport,
  InstallOptions,
  InstallResult,
  UninstallOptions,
  UninstallResult,
} from "./reports.ts";
import { bundleDirectory, hookCommand, siteOf } from "./site.ts";
import { planUninstall } from "./uninstall_plan.ts";
import { warningsFor } from "./warnings.ts";

/** @throws {Refusal} Before anything is written. */
export function installFrom(source: BundleSource, options: InstallOptions): InstallResult {
  const { providers = ["claude-code"], scope = "project", runtime, merge = false } = options;
  const place = checkedPlace(options);
  const { configs, changes, unasked } = planInstall({
    place,
    source,
    providers,
    scope,
    runtime,
    merge,
  });
  if (!options.dryRun) {
    requireWritable(changes);
    applyChanges(changes, place.root);
  }
  const working = options.dryRun ? [] : configs.filter(({ action }) => action !== "left");
  return {
    root: place.root,
    scope,
    bundleDirectory: bundleDirectory(place, scope),
    configs: configs.map(reportOf),
    changes,
    proofs: working.flatMap(({ site }) => prove(site)),
    warnings: working.flatMap(({ site }) =>
      warningsFor(site).map((message) => ({ provider: site.provider, message }))
    ),
    unasked,
  };
}

/**
 * Takes out what install put in. The history stays.
 * @throws {Refusal} Before anything is written.
 */
export function uninstall(options: UninstallOptions = {}): UninstallResult {
  const { scope = "project" } = options;
  const place = checkedPlace(options);
  const sites = options.providers
    ? [...new Set(options.providers)].map((provider) => requireSite(place, provider, scope))
    : PROVIDERS.flatMap((provider) => siteOf(place, provider, scope) ?? [])
      .filter(({ provider, configPath }) =>
        scope === "user" || configPath !== siteOf(place, provider, "user")?.configPath
      );
  const changes = planUninstall(place, scope, sites);
  if (!options.dryRun) {
    requireWritable(changes);
    applyChanges(changes, place.root);
  }
  return { root: place.root, scope, changes, history: place.store };
}

/** A caller in plain JavaScript has no compiler to catch a slip. */
function checkedPlace(
  { directory = process.cwd(), providers = [], scope, runtime }: InstallOptions,
): Place {
  if (!existsSync(directory)) throw new Refusal(`There is no directory ${directory}.`);
  const check = (what: string, value: string | undefined, choices: readonly string[]) => {
    if (value === undefined || choices.includes(value)) return;
    throw new Refusal(`There is no ${what} "${value}". Use one of: ${choices.join(", ")}.`);
  };
  for (const provider of providers) check("provider", provider, PROVIDERS);
  check("scope", scope, SCOPES);
  check("runtime", runtime, RUNTIMES);
  return findPlace(directory);
}

function reportOf({ site, runtime, action, gaps }: ConfigPlan): ConfigReport {
  const { provider, format } = site;
  return {
    provider,
    path: site.configPath,
    runtime,
    action,
    gaps: gaps.map(({ kind, moment, event }) => ({
      kind,
      event,
      timeoutMs: TIMEOUTS[provider][moment].timeoutMs,
      add: {
        hook: generatedItem(site, moment, runtime),
        timeout: { [format.timeoutKey]: timeoutValue(site, moment) },
        runtime: { [format.commandKey]: hookCommand(site, moment, runtime) },
        path: { [format.commandKey]: hookCommand(site, moment, runtime) },
        duplicate: {},
      }[kind],
    })),
    trustStep: format.trustStep,
  };
}
