import { join } from "node:path";
import { inForce, type Switches } from "../config_switch.ts";

/** In order of precedence. Copilot CLI takes the flag from Claude Code's project files too. */
const SETTINGS_FILES = [
  ".github/copilot/settings.local.json",
  ".github/copilot/settings.json",
  ".claude/settings.local.json",
  ".claude/settings.json",
];

export const copilotSwitches: Switches = {
  turnedOffBy(launch) {
    const key = ["disableAllHooks"];
    const forAll = SETTINGS_FILES.map((file) => ({ path: join(launch.root, file), key }));
    return [
      ...inForce(launch, forAll, true),
      ...inForce(launch, [{ path: launch.hookFile, key, isForOneFile: true }], true),
    ];
  },
};
