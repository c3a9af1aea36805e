import { accessSync, constants, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { episodesOf } from "../episodes/history.ts";
import { hookLogPath, readProblems } from "../episodes/hook_log.ts";
import type { Store } from "../episodes/store.ts";
import { ancestors } from "../git/repository.ts";
import { errorCode, errorMessage } from "../support/errors.ts";
import { shellQuote } from "../support/runtime.ts";
import { count, oneLine } from "../support/text.ts";
import { ago, DAY_MS, msSince } from "../support/time.ts";
import type { Finding, Patient } from "./finding.ts";

const PROBE_BYTES = 8192;

/** A hook that cannot write cannot log that either, so this tries for itself. */
export function unwritableStore({ store }: Patient): Finding[] {
  const [nearest = store.directory] = ancestors(store.directory);
  const inner = ["episodes", "index", "index/unsettled"].map((name) => join(store.directory, name));
  const probe = join(nearest, `.capture-probe-${process.pid}`);
  try {
    for (const directory of inner.filter(existsSync)) accessSync(directory, constants.W_OK);
    writeFileSync(probe, new Uint8Array(PROBE_BYTES), { mode: 0o600 });
    return [];
  } catch (error) {
    const path = shellQuote(nearest);
    const full = ["the disk is full", `df -h ${path}  # then free some space`];
    const [cause, fix = ""] = {
      ENOSPC: full,
      EDQUOT: full,
      EROFS: ["the file system is read-only", `findmnt -T ${path}  # then mount it writable`],
      EACCES: ["it is read-only to this user", `chmod -R u+rwX ${path}`],
    }[errorCode(error) ?? ""] ??
      [errorMessage(error), `ls -ld ${path}  # it must be a writable directory`];
    const message = `Nothing can be recorded in ${store.directory}: ${cause} (${
      errorCode(error)
    }).`;
    return [{ code: "store_unwritable", severity: "error", message, fix }];
  } finally {
    if (existsSync(probe)) rmSync(probe);
  }
}

/** What hooks logged in the last week, since the last end that went through. */
export function hookErrors({ store }: Patient): Finding[] {
  const [latest] = episodesOf(store);
  const isHistory = (at: string) => latest?.sealed !== undefined && at < latest.opened.at;
  const problems = readProblems(store.directory).filter(({ at }) =>
    msSince(at) < 7 * DAY_MS && !isHistory(at)
  );
  const last = problems.at(-1);
  if (!last) return [];
  const log = hookLogPath(store.directory);
  return [{
    code: "hook_errors",
    severity: "warning",
    message: `Hooks logged ${count(problems.length, "problem")}. The latest, ${ago(last.at)}, in ` +
      oneLine(`the ${last.moment} hook of ${last.provider}: ${last.message}.`),
    fix: `cat ${shellQuote(log)} && rm -f ${shellQuote(log)} ${shellQuote(`${log}.old`)}`,
  }];
}

/** Journals that the catalog does not list, as after a power cut or a copy from elsewhere. */
export function unlistedCount(store: Store): number {
  const listed = new Set(Array.from(store.catalog.openings(), ({ id }) => id));
  return store.allIds().filter((id) => !listed.has(id) && store.read(id)).length;
}

export function staleIndex({ store, command }: Patient): Finding[] {
  const unlisted = unlistedCount(store);
  if (unlisted === 0) return [];
  const message = `The index lacks ${
    count(unlisted, "episode")
  }, which log and briefings will not find.`;
  return [{ code: "index_stale", severity: "warning", message, fix: command("doctor --fix") }];
}
