// Reads the hooks' log, and tells a failure that still holds from one that is over.

import { existsSync } from "node:fs";
import type { Episode } from "../episode/episode.ts";
import { ADVICE } from "../platform/advice/mod.ts";
import { episodesOf, hookLogFiles, type HookProblem, readProblems } from "../store/mod.ts";
import { orUnknown } from "../support/errors.ts";
import { take } from "../support/iterables.ts";
import { count, oneLine } from "../support/text.ts";
import { ago, DAY_MS, msSince } from "../support/time.ts";
import type { DoctorContext, Finding } from "./finding.ts";

const RECENT_EPISODES = 50;

/** Lists the logged problems after which the same client's hooks have not recorded again. */
export function standingFailures({ workspace: { store } }: DoctorContext): HookProblem[] {
  const problems = orUnknown(() => readProblems(store)) ?? [];
  if (problems.length === 0) return [];
  const recent = orUnknown(() => take(episodesOf(store), RECENT_EPISODES)) ?? [];
  return problems.filter((problem) =>
    !recent.some((episode) => hasRecordedSince(episode, problem))
  );
}

function hasRecordedSince(episode: Episode, { at, provider, moment }: HookProblem): boolean {
  const { opened, starts, prompts, compactions, ended } = episode;
  // One client may run the hooks in another's configuration, and the log names the latter.
  const isSameClient = opened.provider === provider ||
    [...starts, ...prompts].some(({ via }) => via.startsWith(`${provider} `));
  // An end that works is no sign that prompts are being recorded.
  const others = moment === "prompt"
    ? []
    : [...starts, ...compactions, ...(ended?.outcome === "ended" ? [ended] : [])];
  return isSameClient && [opened, ...prompts, ...others].some((record) => record.at >= at);
}

/** Failures that stand are an error. Other problems are a warning, for a week or a whole session. */
export function hookErrors(context: DoctorContext, standing: HookProblem[]): Finding[] {
  const { store, clock } = context.workspace;
  const isFailing = standing.length > 0;
  const problems = isFailing ? standing : recentProblems(context);
  const last = problems.at(-1);
  if (!last) return [];
  const logs = Object.values(hookLogFiles(store)).filter(existsSync);
  return [{
    code: "hook_errors",
    severity: isFailing ? "error" : "warning",
    message: (isFailing
      ? `Hooks failed to record ${count(problems.length, "event")}, and have not recovered. `
      : `Hooks logged ${count(problems.length, "problem")}. `) +
      `The latest, ${ago(last.at, clock)}, in ` +
      oneLine(`the ${last.moment} hook of ${last.provider}: ${last.message}.`),
    fix: ADVICE.inTurn([ADVICE.print(logs), clearLogCommand(context)]) +
      (isFailing ? "  # and remove the cause, if it is still there" : ""),
  }];
}

export function clearLogCommand({ workspace: { store } }: DoctorContext): string {
  return ADVICE.remove(Object.values(hookLogFiles(store)));
}

function recentProblems({ workspace: { store, clock } }: DoctorContext): HookProblem[] {
  const [latest] = episodesOf(store);
  const isOutdated = (at: string) => latest?.sealed !== undefined && at < latest.opened.at;
  return (orUnknown(() => readProblems(store)) ?? [])
    .filter(({ at }) => msSince(at, clock) < 7 * DAY_MS && !isOutdated(at));
}
