import { join } from "node:path";
import { userDirectory } from "../../support/environment.ts";
import { type ConfigFormat, disabledByFlag } from "../config_format.ts";

function predecessorHook(script: string) {
  const command = `\${CLAUDE_PROJECT_DIR}/.claude/hooks/majordomus-${script}`;
  return [{ matcher: "", hooks: [{ type: "command", command }] }];
}

// Copilot runs these files too, and chokes on `args` and on an empty `matcher`: write neither.
export const claudeCodeConfig: ConfigFormat = {
  files: {
    project: () => ".claude/settings.json",
    local: () => ".claude/settings.local.json",
    user: () => join(userDirectory("CLAUDE_CONFIG_DIR", ".claude"), "settings.json"),
  },
  localInMainCheckout: true,
  traces: [".claude", "CLAUDE.md"],
  trustStep: "trust this folder when Claude Code asks",
  grouped: true,
  commandKey: "command",
  timeoutKey: "timeout",
  timeoutUnitMs: 1000,
  badTimeout: "drops the hook",
  endTimeoutVariable: "CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS",
  tolerates: { comments: false, bom: true },
  inProject: (launcher, bundle) => `${launcher} "\${CLAUDE_PROJECT_DIR}/${bundle}"`,
  rootVariable: "CLAUDE_PROJECT_DIR",
  disabledBy: disabledByFlag,
  predecessor: {
    scripts: ".claude/hooks/majordomus-*",
    config: {
      hooks: {
        UserPromptSubmit: predecessorHook("capture"),
        SessionStart: predecessorHook("session-start"),
        SessionEnd: predecessorHook("session-end"),
        PreCompact: predecessorHook("session-compact"),
      },
    },
  },
};
