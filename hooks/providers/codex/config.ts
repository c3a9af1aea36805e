import { join } from "node:path";
import { userDirectory } from "../../platform/files/directories.ts";
import type { Environment } from "../../support/environment.ts";
import type { ConfigFiles } from "../config_files.ts";

export const codexHome = (env: Environment) => userDirectory(env, "CODEX_HOME", ".codex");

export const codexConfig: ConfigFiles = {
  files: { project: () => ".codex/hooks.json", user: (env) => join(codexHome(env), "hooks.json") },
  commandKey: "command",
  timeoutKey: "timeout",
  timeoutUnitMs: 1000,
};
