import { shellQuote } from "../platform/shell.ts";
import {
  episodesOf,
  hookLogFiles,
  probeWriting,
  readProblems,
  unlistedCount,
} from "../store/mod.ts";
import { errorCode, errorMessage } from "../support/errors.ts";
import { count, oneLine } from "../support/text.ts";
import { ago, DAY_MS, msSince } from "../support/time.ts";
import type { DoctorContext, Finding } from "./finding.ts";

/** A hook that cannot write cannot log that either, so `doctor` tries a write of its own. */
export function unwritableStore({ workspace: { store, pid } }: DoctorContext): Finding[] {
  const refusal = probeWriting(store, pid);
  if (!refusal) return [];
  const path = shellQuote(refusal.directory);
  const code = errorCode(refusal.error);
  const full = ["the disk is full", `df -h ${path}  # then free some space`];
  const [cause, fix = ""] = {
    ENOSPC: full,
    EDQUOT: full,
    EROFS: ["the file system is read-only", `findmnt -T ${path}  # then mount it writable`],
    EACCES: ["it is read-only to this user", `chmod -R u+rwX ${path}`],
  }[code ?? ""] ??
    [errorMessage(refusal.error), `ls -ld ${path}  # it must be a writable directory`];
  const message = `Nothing can be recorded in ${store.directory}: ${cause} (${code}).`;
  return [{ code: "store_unwritable", severity: "error", message, fix }];
}

/** Reports what hooks logged in the last week, unless a later session has run to its end. */
export function hookErrors({ workspace: { store, clock } }: DoctorContext): Finding[] {
  const [latest] = episodesOf(store);
  const isOutdated = (at: string) => latest?.sealed !== undefined && at < latest.opened.at;
  const problems = readProblems(store).filter(({ at }) =>
    msSince(at, clock) < 7 * DAY_MS && !isOutdated(at)
  );
  const last = problems.at(-1);
  if (!last) return [];
  const { current, older } = hookLogFiles(store);
  return [{
    code: "hook_errors",
    severity: "warning",
    message: `Hooks logged ${count(problems.length, "problem")}. ` +
      `The latest, ${ago(last.at, clock)}, in ` +
      oneLine(`the ${last.moment} hook of ${last.provider}: ${last.message}.`),
    fix: `cat ${shellQuote(current)} && rm -f ${shellQuote(current)} ${shellQuote(older)}`,
  }];
}

export function staleIndex({ workspace, command }: DoctorContext): Finding[] {
  const unlisted = unlistedCount(workspace.store);
  if (unlisted === 0) return [];
  const message = `The index lacks ${
    count(unlisted, "episode")
  }, which log and briefings may miss.`;
  return [{ code: "index_stale", severity: "warning", message, fix: command("doctor --fix") }];
}
