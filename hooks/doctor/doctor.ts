import { Deadline } from "../budget/deadline.ts";
import { shortId } from "../episode/ids.ts";
import { recover, unsettledEpisodes } from "../recording/recover.ts";
import { repairStore, storeForWriting, withWholeIndex } from "../store/mod.ts";
import { bundleChanges, canRefresh } from "../install/bundle_files.ts";
import { applyChanges } from "../install/changes.ts";
import { displayPath } from "../install/target.ts";
import type { DoctorContext, Finding } from "./finding.ts";
import { historyFindings } from "./history_findings.ts";
import { bundleDirectories, installFindings } from "./install_findings.ts";
import { hookErrors, staleIndex, unwritableStore } from "./store_findings.ts";
import { findConfigs } from "./configs.ts";

const SEVERITIES: Finding["severity"][] = ["error", "warning", "info"];

/** Lists the findings, the worst first. It runs no hook and changes nothing. */
export async function diagnose(context: DoctorContext): Promise<Finding[]> {
  const configs = findConfigs(context.workspace);
  const unwritable = unwritableStore(context);
  const { workspace } = context;
  const reader = {
    ...context,
    workspace: { ...workspace, store: withWholeIndex(workspace.store) },
  };
  // If the store takes no writes, the findings about its contents would only repeat that cause.
  const recorded = unwritable.length > 0 ? unwritable : [
    ...await historyFindings(reader, configs),
    ...hookErrors(reader),
    ...staleIndex(context),
  ];
  return [...installFindings(context, configs), ...recorded]
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

/** Mends what belongs to capture alone: bundles, the store and open episodes. Says what it did. */
export async function repair(context: DoctorContext): Promise<string[]> {
  const { workspace, source } = context;
  const bundles = bundleDirectories(findConfigs(workspace))
    .filter((directory) => canRefresh(source, directory))
    .flatMap((directory) => bundleChanges(source, directory));
  applyChanges(bundles, workspace.project.root);
  const done = bundles.map(({ path }) => `Refreshed ${displayPath(workspace.project.root, path)}.`);
  if (unwritableStore(context).length > 0) return done;

  const store = storeForWriting(workspace.project, workspace);
  if (repairStore(store, workspace.clock)) done.push("Rebuilt the index.");
  const episodes = unsettledEpisodes(store);
  const open = episodes.filter(({ ended }) => !ended);
  await recover({ ...workspace, store }, episodes, new Deadline(Infinity));
  const recovered = open.filter(({ ended }) => ended);
  return [...done, ...recovered.map(({ id }) => `Closed episode ${shortId(id)} as interrupted.`)];
}
