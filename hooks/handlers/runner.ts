import { writeSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";
import { type HookScope, PLUGIN_SCOPE, SCOPES } from "../bundles.ts";
import { currentRuntime } from "../platform/runtime.ts";
import { currentSystem } from "../platform/system.ts";
import { uptimeMs } from "../platform/uptime.ts";
import { readEvent } from "../providers/caller.ts";
import { PROTOCOLS } from "../providers/protocols.ts";
import { withClient } from "../recording/client.ts";
import type { HookRun } from "../recording/hook_run.ts";
import {
  findProject,
  findSessionProject,
  logProblem,
  type Project,
  storedSettings,
  storeForReading,
  storeForWriting,
} from "../store/mod.ts";
import { type Environment, hooksAreDisabled } from "../support/environment.ts";
import { errorMessage } from "../support/errors.ts";
import { isoTime, now } from "../support/time.ts";
import { isProvider, type Moment } from "../timeouts.ts";
import { readPayload } from "./payload.ts";

const HOOK_SCOPES: readonly HookScope[] = [...SCOPES, PLUGIN_SCOPE];

/**
 * Runs a bundle as `<bundle> [provider] [scope]`, with the payload on standard input. Whatever
 * happens, it exits 0: other codes block a prompt or alarm the person.
 */
export async function runHook(
  moment: Moment,
  handle: (hook: HookRun) => void | Promise<void>,
): Promise<never> {
  const [host = "claude-code", scopeName] = process.argv.slice(2);
  const system = currentSystem();
  const { env, clock } = system;
  const beganAt = isoTime(clock() - uptimeMs());
  const scope = HOOK_SCOPES.find((scope) => scope === scopeName) ?? "project";
  const directory = ownDirectory(host, scope, env);
  let project: Project | undefined;
  const log = (error: unknown) => {
    const place = project ?? (directory && findProject(directory, env));
    if (!place) return;
    const store = storeForReading(place, system);
    logProblem(store, { at: now(clock), provider: host, moment, message: errorMessage(error) });
  };
  const giveUp = (error: unknown) => {
    try {
      log(error);
    } finally {
      process.exit(0);
    }
  };
  process.on("uncaughtException", giveUp);

  try {
    // A disabled hook reads its payload too, so that the client's write does not fail.
    const payload = await readPayload();
    if (!isProvider(host)) throw new Error("the command names an unknown provider");
    const event = hooksAreDisabled(env) ? undefined : readEvent(host, payload, system);
    if (event) {
      const cwd = event.cwd ?? (directory && resolve(directory));
      if (!cwd) throw new Error("the payload names no directory");
      project = findSessionProject({ ...event, projectDir: event.projectDir ?? cwd }, env);
      const store = storeForWriting(project, system, { savesAbridgements: true });
      if (storedSettings(store).recording === "on") {
        await handle(
          await withClient({
            ...system,
            project,
            store,
            moment,
            host,
            scope,
            via: `${host} ${scope} ${currentRuntime()}`,
            event,
            beganAt,
            elapsedMs: uptimeMs,
            logProblem: log,
          }),
        );
      }
    }
  } catch (error) {
    if (!hooksAreDisabled(env)) giveUp(error);
  }
  process.exit(0);
}

/** Gives the directory that stands in where a payload names none. It is never the plugin's folder. */
function ownDirectory(host: string, scope: HookScope, env: Environment): string | undefined {
  const variable = scope === PLUGIN_SCOPE && isProvider(host) && PROTOCOLS[host].projectVariable;
  return variable ? env[variable] : ".";
}

export function printForClient(output: string | undefined): void {
  if (output) writeSync(1, output);
}
