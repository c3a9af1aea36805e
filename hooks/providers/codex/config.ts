import { join } from "node:path";
import { PROJECT_BUNDLES } from "../../bundles.ts";
import { userDirectory } from "../../support/environment.ts";
import { type ConfigFormat, listHooks } from "../config_format.ts";

// Hooks run in the launch directory, and asking git for the root would let a hanging git hang them.
const FIND_ROOT = `until [ -d ${PROJECT_BUNDLES} ] || [ -e .git ] || [ "$PWD" = / ]; ` +
  "do cd -P .. || exit 0; done";

export const codexConfig: ConfigFormat = {
  files: {
    project: () => ".codex/hooks.json",
    user: () => join(userDirectory("CODEX_HOME", ".codex"), "hooks.json"),
  },
  traces: [".codex"],
  trustStep: "trust this project in Codex, then approve the four hooks with /hooks",
  grouped: true,
  commandKey: "command",
  timeoutKey: "timeout",
  timeoutUnitMs: 1000,
  badTimeout: { givesMs: 1000 },
  tolerates: { comments: false, bom: false },
  // Through sh, because Codex uses the person's own shell, which may not know this loop.
  inProject: (launcher, bundle) => `sh -c '${FIND_ROOT}; exec ${launcher} ${bundle} "$@"' sh`,

  objection(config) {
    const unknown = Object.keys(config).find((key) => key !== "hooks" && key !== "description");
    if (unknown !== undefined) return { path: [unknown], reason: "an unknown top-level key" };
    const entry = listHooks(codexConfig, config).find(({ timeout }) =>
      timeout !== undefined && !(Number.isInteger(timeout) && Number(timeout) >= 0)
    );
    return entry && {
      path: [...entry.path, "timeout"],
      reason: "a timeout that is not a whole number of seconds",
    };
  },
};
