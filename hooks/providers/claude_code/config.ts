import { join } from "node:path";
import { userDirectory } from "../../platform/files/directories.ts";
import type { Environment } from "../../support/environment.ts";
import type { ConfigFiles } from "../config_files.ts";

export const claudeHome = (env: Environment) => userDirectory(env, "CLAUDE_CONFIG_DIR", ".claude");

export const claudeCodeConfig: ConfigFiles = {
  files: {
    project: () => ".claude/settings.json",
    local: () => ".claude/settings.local.json",
    user: (env) => join(claudeHome(env), "settings.json"),
  },
  commandKey: "command",
  timeoutKey: "timeout",
  timeoutUnitMs: 1000,
  endTimeoutVariable: "CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS",
};
