import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import process from "node:process";
import type { Episode } from "../episodes/episode.ts";
import { readProblems } from "../episodes/hook_log.ts";
import { findPlace } from "../episodes/place.ts";
import { latestEpisode } from "../episodes/sessions.ts";
import { Store } from "../episodes/store.ts";
import { declaredMs } from "../providers/config_format.ts";
import { errorCode } from "../support/errors.ts";
import { searchPath } from "../support/runtime.ts";
import { grantedMs, type Moment, TIMEOUTS } from "../timeouts.ts";
import { ownHooks, readConfig } from "./config_file.ts";
import type { Proof } from "./reports.ts";
import { isUnedited, runtimeOf, type Site } from "./site.ts";

// With a space, so that no provider derives a transcript's path from it.
const SESSION = "install proof";

const EVIDENCE: Record<Moment, (episode: Episode) => boolean> = {
  start: ({ starts }) => starts.length > 0,
  prompt: ({ prompts }) => prompts.length > 0,
  compact: ({ compactions }) => compactions.length > 0,
  end: ({ sealed }) => sealed !== undefined,
};

/**
 * Plays a session through the installed commands, into a store that is then thrown away. A command
 * that someone has edited is not run: it could do anything.
 */
export function prove(site: Site): Proof[] {
  const { provider, format } = site;
  const hooks = ownHooks(readConfig(provider, site.configPath));
  const stores = mkdtempSync(join(tmpdir(), "capture-proof-"));
  const store = new Store(findPlace(site.root, stores).store);
  try {
    return (Object.keys(EVIDENCE) as Moment[]).flatMap((moment) => {
      const entry = hooks.find((hook) => hook.moment === moment && isUnedited(site, hook));
      if (!entry) return [];
      const row = TIMEOUTS[provider][moment];
      const timeoutMs = declaredMs(format, entry) ?? row.defaultMs;
      const began = performance.now();
      const complaint = runCommand(site, entry.command, stores, row.timeoutMs);
      const ms = Math.round(performance.now() - began);
      const episode = latestEpisode(store, { provider, session: SESSION });
      const problem = episode && EVIDENCE[moment](episode) ? null : complaint ||
        readProblems(store.directory).at(-1)?.message ||
        `it recorded nothing; is ${runtimeOf(entry.command)} on PATH?`;
      return [{
        provider,
        event: row.event,
        ms,
        timeoutMs,
        budgetMs: grantedMs(row, timeoutMs),
        problem,
      }];
    });
  } finally {
    rmSync(stores, { recursive: true, force: true });
  }
}

/** Gives the first line of what it complained of. */
function runCommand(
  { root, format }: Site,
  command: string,
  stores: string,
  timeout: number,
): string {
  const payload = { session_id: SESSION, cwd: root, prompt: "proof", trigger: "manual" };
  // A here-document, because Deno 2.0 ignores spawnSync's `input`.
  const script = `exec <<'PAYLOAD'\n${JSON.stringify(payload)}\nPAYLOAD\n${command}`;
  const { stderr, error } = spawnSync("/bin/sh", ["-c", script], {
    cwd: root,
    env: {
      ...process.env,
      ...(format.rootVariable && { [format.rootVariable]: root }),
      PATH: searchPath().join(delimiter),
      CAPTURE_STORE_DIR: stores,
      CAPTURE_DISABLE: "",
    },
    encoding: "utf8",
    timeout,
    killSignal: "SIGKILL",
  });
  return stderr?.trim().split("\n")[0] || (errorCode(error) === "ETIMEDOUT" ? "it timed out" : "");
}
