// Protocols, configuration formats and transcript readers are listed in three separate files, so
// that each bundle carries only the ones that it uses.

import type { Provider } from "../timeouts.ts";
import { claudeCodeProtocol } from "./claude_code/protocol.ts";
import { codexProtocol } from "./codex/protocol.ts";
import { copilotProtocol } from "./copilot/protocol.ts";
import { geminiProtocol } from "./gemini/protocol.ts";
import type { Protocol } from "./protocol.ts";

export const PROTOCOLS: Record<Provider, Protocol> = {
  "claude-code": claudeCodeProtocol,
  codex: codexProtocol,
  gemini: geminiProtocol,
  copilot: copilotProtocol,
};
