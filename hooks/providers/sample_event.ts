// What install sends to the hooks in its trial run, in place of a real client.

import type { Environment } from "../support/environment.ts";
import type { JsonObject } from "../support/json.ts";
import type { Provider } from "../timeouts.ts";
import { CONFIG_FORMATS } from "./config_formats.ts";

/** The space keeps any provider from deriving a transcript's path from this id. */
export const SAMPLE_SESSION = "install trial";

/** Gives a payload that all four hooks accept, and the variables that the client would set. */
export function sampleEvent(
  provider: Provider,
  root: string,
): { payload: JsonObject; env: Environment } {
  const { rootVariable } = CONFIG_FORMATS[provider];
  return {
    payload: { session_id: SAMPLE_SESSION, cwd: root, prompt: "trial", trigger: "manual" },
    env: rootVariable ? { [rootVariable]: root } : {},
  };
}
