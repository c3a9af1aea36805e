import { join } from "node:path";
import { userDirectory } from "../../platform/directories.ts";
import { inForce, type Setting, type Switches } from "../config_switch.ts";

const REQUIREMENTS = "/etc/codex/requirements.toml";

/** `codex_hooks` is the feature's earlier name, which Codex still takes. */
function featureIn(path: string, isManaged = false): Setting[] {
  return ["hooks", "codex_hooks"].map((name) => ({ path, key: ["features", name], isManaged }));
}

export const codexSwitches: Switches = {
  turnedOffBy(launch) {
    const managedOnly = { path: REQUIREMENTS, key: ["allow_managed_hooks_only"], isManaged: true };
    const features = [
      ...featureIn(REQUIREMENTS, true),
      ...featureIn("/etc/codex/managed_config.toml", true),
      ...featureIn(join(launch.root, ".codex", "config.toml")),
      ...featureIn(join(userDirectory(launch.env, "CODEX_HOME", ".codex"), "config.toml")),
      ...featureIn("/etc/codex/config.toml", true),
    ];
    return [...inForce(launch, [managedOnly], true), ...inForce(launch, features, false)];
  },
};
