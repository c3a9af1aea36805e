import { Deadline } from "../budget/deadline.ts";
import { shortId } from "../episodes/episode.ts";
import { recover, unsettledEpisodes } from "../episodes/recovery.ts";
import { needsReindex, reindex } from "../episodes/reindex.ts";
import { bundleChanges, canRefresh } from "../install/bundle_files.ts";
import { applyChanges } from "../install/changes.ts";
import { displayPath } from "../install/site.ts";
import type { Finding, Patient } from "./finding.ts";
import { historyFindings } from "./history_findings.ts";
import { bundleDirectories, installFindings } from "./install_findings.ts";
import { hookErrors, staleIndex, unlistedCount, unwritableStore } from "./store_findings.ts";
import { surveyConfigs } from "./survey.ts";

const SEVERITIES: Finding["severity"][] = ["error", "warning", "info"];

/** The worst first. It runs no hook. */
export async function diagnose(patient: Patient): Promise<Finding[]> {
  const configs = surveyConfigs(patient.place);
  const unwritable = unwritableStore(patient);
  // What a store that takes no writes has failed to record would only repeat that one cause.
  const recorded = unwritable.length > 0 ? unwritable : [
    ...await historyFindings(patient, configs),
    ...hookErrors(patient),
    ...staleIndex(patient),
  ];
  return [...installFindings(patient, configs), ...recorded]
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

/** Mends what is ours alone: bundles, the index and open episodes. Says what it did. */
export async function repair(patient: Patient): Promise<string[]> {
  const { place, source, store } = patient;
  const bundles = bundleDirectories(surveyConfigs(place))
    .filter((directory) => canRefresh(source, directory))
    .flatMap((directory) => bundleChanges(source, directory));
  applyChanges(bundles, place.root);
  const done = bundles.map(({ path }) => `Refreshed ${displayPath(place.root, path)}.`);
  if (unwritableStore(patient).length > 0) return done;

  if (needsReindex(store) || unlistedCount(store) > 0) {
    reindex(store);
    done.push("Rebuilt the index.");
  }
  const episodes = unsettledEpisodes(store);
  const open = episodes.filter(({ ended }) => !ended);
  await recover(store, episodes, new Deadline(Infinity));
  const recovered = open.filter(({ ended }) => ended);
  return [...done, ...recovered.map(({ id }) => `Closed episode ${shortId(id)} as interrupted.`)];
}
