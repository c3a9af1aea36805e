import process from "node:process";
import { numberFromEnv } from "../../support/environment.ts";
import { TIMEOUTS } from "../../timeouts.ts";
import { commonFields, contextOutput, type Protocol } from "../protocol.ts";

export const claudeCodeProtocol: Protocol = {
  title: "Claude Code",
  sessionVariable: "CLAUDE_CODE_SESSION_ID",

  // Variables alone cannot tell: one client may be running inside another's shell.
  caller(payload) {
    if ("cursor_version" in payload) return "unsupported";
    if (!("timestamp" in payload)) return "claude-code";
    if (process.env.COPILOT_CLI) return "copilot";
    return process.env.CLAUDE_PID ? "claude-code" : "unsupported";
  },

  read: (payload) => ({
    ...commonFields("claude-code", payload),
    projectDir: process.env.CLAUDE_PROJECT_DIR || undefined,
    clientPid: numberFromEnv("CLAUDE_PID"),
    headless: process.env.CLAUDE_CODE_SESSION_ATTENDED === "0",
  }),

  output: (briefing, moment) => ({
    ...contextOutput(TIMEOUTS["claude-code"][moment].event, briefing),
    systemMessage: briefing.notice,
  }),
};
