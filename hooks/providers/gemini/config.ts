import { join } from "node:path";
import { userDirectory } from "../../support/environment.ts";
import { asObject } from "../../support/json.ts";
import type { ConfigFormat } from "../config_format.ts";

export const geminiConfig: ConfigFormat = {
  files: {
    project: () => ".gemini/settings.json",
    user: () => join(userDirectory("GEMINI_CLI_HOME", "."), ".gemini", "settings.json"),
  },
  traces: [".gemini", "GEMINI.md"],
  trustStep: "trust this folder when Gemini CLI asks",
  grouped: true,
  named: true,
  commandKey: "command",
  timeoutKey: "timeout",
  timeoutUnitMs: 1,
  badTimeout: { givesMs: 1 },
  tolerates: { comments: true, bom: false },
  // Without the braces, Gemini pastes the path in itself, and quotes it wrongly.
  inProject: (launcher, bundle) => `${launcher} "\${GEMINI_PROJECT_DIR}/${bundle}"`,
  rootVariable: "GEMINI_PROJECT_DIR",
  // Exit 127 would block the prompt. `|| true` would keep the shell in between, and the timeout
  // signals only the direct child. It is all one command, so that a variable put before it holds.
  guard: (launch, runtime) =>
    `/bin/sh -c 'command -v ${runtime} >/dev/null || exit 0; exec "$@"' sh ${launch}`,

  disabledBy(config, ownHooks) {
    const { enabled, disabled } = asObject(config.hooksConfig);
    if (enabled === false) return ["hooksConfig", "enabled"];
    const listed = Array.isArray(disabled) &&
      ownHooks.some(({ name, command }) => disabled.includes(name ?? command));
    return listed ? ["hooksConfig", "disabled"] : undefined;
  },
};
