import { join } from "node:path";
import { userDirectory } from "../../platform/files/directories.ts";
import type { Environment } from "../../support/environment.ts";
import type { ConfigFiles } from "../config_files.ts";

export const geminiHome = (env: Environment) =>
  join(userDirectory(env, "GEMINI_CLI_HOME", "."), ".gemini");

export const geminiConfig: ConfigFiles = {
  files: {
    project: () => ".gemini/settings.json",
    user: (env) => join(geminiHome(env), "settings.json"),
  },
  commandKey: "command",
  timeoutKey: "timeout",
  timeoutUnitMs: 1,
  allowsComments: true,
};
