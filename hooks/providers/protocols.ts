// There are three lists of providers, so that each bundle carries only the side that it uses.

import type { JsonObject } from "../support/json.ts";
import type { Provider } from "../timeouts.ts";
import { claudeCodeProtocol } from "./claude_code/protocol.ts";
import { codexProtocol } from "./codex/protocol.ts";
import { copilotProtocol } from "./copilot/protocol.ts";
import { geminiProtocol } from "./gemini/protocol.ts";
import type { HookEvent, Protocol } from "./protocol.ts";

export const PROTOCOLS: Record<Provider, Protocol> = {
  "claude-code": claudeCodeProtocol,
  codex: codexProtocol,
  gemini: geminiProtocol,
  copilot: copilotProtocol,
};

/** Reads what was sent to a hook in `host`'s configuration; nothing for an unsupported caller. */
export function readEvent(host: Provider, payload: JsonObject): HookEvent | undefined {
  const caller = PROTOCOLS[host].caller?.(payload) ?? host;
  return caller === "unsupported" ? undefined : PROTOCOLS[caller].read(payload);
}
