import type { Provider } from "../../timeouts.ts";
import { claudeCodeArchive } from "../claude_code/archive.ts";
import { codexArchive } from "../codex/archive.ts";
import { copilotArchive } from "../copilot/archive.ts";
import { geminiArchive } from "../gemini/archive.ts";
import type { Archive } from "./archive.ts";

export const ARCHIVES: Record<Provider, Archive> = {
  "claude-code": claudeCodeArchive,
  codex: codexArchive,
  gemini: geminiArchive,
  copilot: copilotArchive,
};
