// Tells which client is calling. It need not be the one whose configuration names the hook.

import type { System } from "../platform/system.ts";
import type { Environment } from "../support/environment.ts";
import type { JsonObject } from "../support/json.ts";
import { type Provider, PROVIDERS } from "../timeouts.ts";
import type { HookEvent } from "./protocol.ts";
import { PROTOCOLS } from "./runtime.ts";

/** Reads the payload of a hook in `host`'s configuration, unless its caller is not supported. */
export function readEvent(
  host: Provider,
  payload: JsonObject,
  system: System,
): HookEvent | undefined {
  const caller = PROTOCOLS[host].caller?.(payload, system.env) ?? host;
  return caller === "unsupported" ? undefined : PROTOCOLS[caller].read(payload, system);
}

/** Lists the sessions whose model may be running this command. One client can run inside another. */
export function callingSessions(env: Environment): { provider: Provider; session: string }[] {
  return PROVIDERS.flatMap((provider) => {
    const variable = PROTOCOLS[provider].sessionVariable;
    const session = variable && env[variable];
    return session ? [{ provider, session }] : [];
  });
}

/** Lists the clients whose model may be running this command, though they name no session. */
export function callingProviders(env: Environment): Provider[] {
  return PROVIDERS.filter((provider) => env[PROTOCOLS[provider].shellVariable ?? ""]);
}

/** Whether a model is running this command, and not a person at their own shell. */
export function isModelsShell(env: Environment): boolean {
  return Object.values(PROTOCOLS).some(({ sessionVariable, shellVariable }) =>
    env[sessionVariable ?? shellVariable ?? ""]
  );
}
