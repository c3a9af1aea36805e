// Tells which process is a session's client, so that recovery can later see whether it is gone.

import { basename } from "node:path";
import { identifyProcess, type ProcessIdentity } from "../platform/processes.ts";
import { clientOnUnix } from "../platform/unix/client.ts";
import { clientOnWindows } from "../platform/windows/client.ts";
import { IS_WINDOWS } from "../platform/windows/is_windows.ts";
import { latestEpisode } from "../store/mod.ts";
import type { HookRun } from "./hook_run.ts";

/**
 * Looks the client up ahead of a hook that may open an episode on Windows, where that is slow. An
 * end does without: it has to close before anything slow, and its episode needs no recovery.
 */
export async function withClient(hook: HookRun): Promise<HookRun> {
  const { moment, store, event, parentPid, env } = hook;
  if (!IS_WINDOWS || moment === "end" || event.clientPid !== parentPid) return hook;
  const latest = latestEpisode(store, event, { conversation: "none" });
  if (latest && !latest.ended && event.occasion !== "resume") return hook;
  return { ...hook, client: await clientOnWindows(parentPid, basename(hook.script), env) };
}

export function clientOf(hook: HookRun): ProcessIdentity | undefined {
  const { event: { clientPid }, parentPid } = hook;
  if (clientPid !== parentPid) return identifyProcess(clientPid);
  return IS_WINDOWS ? hook.client : clientOnUnix(parentPid, basename(hook.script));
}
