// Findings about episodes that exist, and that `log` and briefings would miss.

import { shellQuote } from "../platform/shell.ts";
import { episodesOf, leftHistories, unlistedCount } from "../store/mod.ts";
import { take } from "../support/iterables.ts";
import { count } from "../support/text.ts";
import { ago } from "../support/time.ts";
import type { DoctorContext, Finding } from "./finding.ts";

const MAX_LEFT_HISTORIES = 3;

export function staleIndex({ workspace, command }: DoctorContext): Finding[] {
  const unlisted = unlistedCount(workspace.store);
  if (unlisted === 0) return [];
  const message = `The index lacks ${
    count(unlisted, "episode")
  }, which log and briefings may miss.`;
  return [{ code: "index_stale", severity: "warning", message, fix: command("doctor --fix") }];
}

export function historyElsewhere({ workspace, command }: DoctorContext): Finding[] {
  const { project, store, clock } = workspace;
  const histories = leftHistories(project);
  if (histories.length === 0) return [];
  // A project that was in use at the same time as this one is another project.
  const firstAt = take(episodesOf(store), Infinity).at(-1)?.opened.at;
  return histories.filter(({ lastSeenAt }) => firstAt === undefined || lastSeenAt <= firstAt)
    .slice(0, MAX_LEFT_HISTORIES)
    .map(({ formerRoot, storeDirectory, episodeCount, lastSeenAt }) => ({
      code: "history_elsewhere",
      severity: "warning",
      message: `A project at ${formerRoot}, last used ${ago(lastSeenAt, clock)}, is gone. ` +
        `Its history of ${count(episodeCount, "episode")} is in ${storeDirectory}.`,
      fix: `${command(`doctor --moved-from ${shellQuote(formerRoot)}`)}  # if this is that project`,
    }));
}
