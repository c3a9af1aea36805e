import type { Provider } from "../timeouts.ts";
import { ClaudeCodeParser } from "./claude_code/transcript.ts";
import { CodexParser } from "./codex/transcript.ts";
import { CopilotParser } from "./copilot/transcript.ts";
import { GeminiParser } from "./gemini/transcript.ts";
import type { Parser, ParserInput } from "./transcript/parser.ts";

export const PARSERS: Record<Provider, new (input: ParserInput) => Parser> = {
  "claude-code": ClaudeCodeParser,
  codex: CodexParser,
  gemini: GeminiParser,
  copilot: CopilotParser,
};
