import type { Provider } from "../timeouts.ts";
import { claudeCodeSwitches } from "./claude_code/switches.ts";
import { codexSwitches } from "./codex/switches.ts";
import type { Switches } from "./config_switch.ts";
import { copilotSwitches } from "./copilot/switches.ts";
import { geminiSwitches } from "./gemini/switches.ts";

export const SWITCHES: Record<Provider, Switches> = {
  "claude-code": claudeCodeSwitches,
  codex: codexSwitches,
  gemini: geminiSwitches,
  copilot: copilotSwitches,
};
