import type { Scope } from "../bundles.ts";
import type { Place } from "../episodes/place.ts";
import { PROTOCOLS } from "../providers/protocols.ts";
import { formatJson } from "../support/json.ts";
import { currentRuntime, type Runtime, RUNTIMES } from "../support/runtime.ts";
import type { Provider } from "../timeouts.ts";
import { bundleChanges, type BundleSource } from "./bundle_files.ts";
import { effective } from "./changes.ts";
import { type ConfigFile, ownHooks, parseConfig, readConfig } from "./config_file.ts";
import { findGaps, type Gap } from "./gaps.ts";
import { generatedConfig } from "./generated.ts";
import { excludeChanges, requireUntracked } from "./git_exclude.ts";
import { merge } from "./merge.ts";
import { unrecordedProviders } from "./presence.ts";
import { Refusal } from "./refusal.ts";
import type { Change, ConfigAction } from "./reports.ts";
import { bundleDirectory, runtimeOf, type Site, siteOf } from "./site.ts";
import { undoChange, undoFor } from "./undo.ts";

export interface InstallRequest {
  place: Place;
  source: BundleSource;
  providers: readonly Provider[];
  scope: Scope;
  /** Unless one is asked for, installed hooks keep theirs, and new ones get the one running. */
  runtime: Runtime | undefined;
  merge: boolean;
}

export interface ConfigPlan {
  site: Site;
  runtime: Runtime;
  action: ConfigAction;
  /** What it lacked. */
  gaps: Gap[];
  changes: Change[];
}

export interface InstallPlan {
  configs: ConfigPlan[];
  /** Bundles come first, so that no configuration ever names one that is not there. */
  changes: Change[];
  /** Providers that the repository seems to use, and that have no hooks of ours. */
  unasked: Provider[];
}

/** Decides everything and writes nothing. @throws {Refusal} */
export function planInstall(request: InstallRequest): InstallPlan {
  const { place, source, providers, scope } = request;
  const sites = [...new Set(providers)].map((provider) => requireSite(place, provider, scope));
  const configs = sites.map((site) => planConfig(site, request));
  const installed = configs.filter(({ action }) => action !== "left").map(({ site }) => site);
  return {
    configs,
    changes: effective([
      ...bundleChanges(source, bundleDirectory(place, scope)),
      ...excludeChanges(place, installed, true),
      ...configs.flatMap(({ changes }) => changes),
    ]),
    unasked: unrecordedProviders(place, scope).filter((provider) => !providers.includes(provider)),
  };
}

/** @throws {Refusal} If the provider has no such scope here. */
export function requireSite(place: Place, provider: Provider, scope: Scope): Site {
  const site = siteOf(place, provider, scope);
  const { title } = PROTOCOLS[provider];
  if (!site) throw new Refusal(`${title} has no ${scope} scope. Use --user, or neither flag.`);
  if (scope === "project" && site.configPath === siteOf(place, provider, "user")?.configPath) {
    throw new Refusal(
      `${site.configPath} holds ${title}'s settings for every project. Use --user.`,
    );
  }
  return site;
}

function planConfig(site: Site, request: InstallRequest): ConfigPlan {
  const file = readConfig(site.provider, site.configPath);
  if (file && site.scope === "local") requireUntracked(site);
  const [installed] = ownHooks(file);
  const runtime = request.runtime ?? (installed ? runtimeOf(installed.command) : currentRuntime());
  const gaps = findGaps(site, file?.hooks ?? [], request.runtime);
  const plan = (action: ConfigAction, after = file?.text, ...undo: Change[]): ConfigPlan => {
    const change: Change = {
      kind: "configuration",
      path: site.configPath,
      before: file?.text,
      after,
    };
    return { site, runtime, action, gaps, changes: [...undo, change] };
  };

  const generated = formatJson(generatedConfig(site, runtime));
  if (!file) return plan("created", generated, undoChange(site, undefined));
  if (gaps.length === 0) return plan("unchanged");
  if (isGenerated(site, file)) return plan("rewritten", generated);
  if (site.scope === "project" && file.text === formatJson(site.format.predecessor?.config)) {
    return plan("replaced", generated, undoChange(site, { predecessor: true }));
  }
  if (!request.merge) {
    return plan(gaps.every(({ kind }) => kind === "duplicate") ? "unchanged" : "left");
  }

  const merged = merge(site, file.document, gaps, runtime);
  verify(site, file, parseConfig(site.provider, site.configPath, merged.text));
  const undo = installed ? [] : [undoChange(site, undoFor(site, file.text, merged))];
  return plan("merged", merged.text, ...undo);
}

/** Byte for byte what install writes, for either runtime, with its timeouts or without. */
function isGenerated(site: Site, { text }: ConfigFile): boolean {
  return RUNTIMES.some((runtime) =>
    [true, false].some((timed) => text === formatJson(generatedConfig(site, runtime, timed)))
  );
}

/** A wrong splice must never reach someone's settings. */
function verify(site: Site, before: ConfigFile, after: ConfigFile): void {
  const foreign = ({ value, hooks }: ConfigFile) =>
    JSON.stringify([
      Object.entries({ ...site.format.preamble, ...value }).filter(([key]) => key !== "hooks"),
      hooks.filter(({ moment }) => !moment).map(({ path: _path, ...entry }) => entry),
    ]);
  if (foreign(before) === foreign(after) && findGaps(site, after.hooks).length === 0) return;
  throw new Refusal(`Could not merge into ${site.configPath} safely. Add the hooks by hand.`);
}
