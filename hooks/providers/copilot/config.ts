import { join } from "node:path";
import { userDirectory } from "../../platform/files/directories.ts";
import type { Environment } from "../../support/environment.ts";
import { listDirectory } from "../../support/files.ts";
import type { ConfigFiles } from "../config_files.ts";

const PROJECT_HOOKS = ".github/hooks";
const LOCAL_FILE = "capture.local.json";

export const copilotHome = (env: Environment) => userDirectory(env, "COPILOT_HOME", ".copilot");

export const copilotConfig: ConfigFiles = {
  files: {
    project: () => `${PROJECT_HOOKS}/capture.json`,
    local: () => `${PROJECT_HOOKS}/${LOCAL_FILE}`,
    user: (env) => join(copilotHome(env), "hooks", "capture.json"),
  },
  otherFiles(scope, root, env) {
    if (scope === "local") return [];
    const folder = scope === "user" ? join(copilotHome(env), "hooks") : join(root, PROJECT_HOOKS);
    return listDirectory(folder).filter((name) => name.endsWith(".json") && name !== LOCAL_FILE)
      .map((name) => join(folder, name));
  },
  commandKey: "bash",
  timeoutKey: "timeoutSec",
  timeoutUnitMs: 1000,
};
