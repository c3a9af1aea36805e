import { join } from "node:path";
import { HANDLER_FILES } from "../bundles.ts";
import { isIgnored } from "../git/commands.ts";
import type { Environment } from "../support/environment.ts";
import { ownHooks, readConfig } from "./config/config_file.ts";
import { displayPath, type InstallTarget, isUnedited } from "./target.ts";

/** Lists what may keep installed hooks from working, although the install itself is whole. */
export function warningsFor(target: InstallTarget, env: Environment): string[] {
  const { root, format, configPath, bundleDirectory, scope } = target;
  const file = readConfig(target.provider, configPath);
  const hooks = ownHooks(file);
  const setting = file && format.disabledBy?.(file.value, hooks);
  const edited = hooks.filter((entry) => !isUnedited(target, entry));
  const shared = scope === "project"
    ? [configPath, join(bundleDirectory, HANDLER_FILES.prompt)]
    : [];
  return [
    ...(setting ? [`"${setting.join(".")}" turns the hooks off.`] : []),
    ...edited.map(({ event }) => `The ${event} command has been edited, so it was not tried.`),
    ...shared.filter((path) => isIgnored(root, path, env)).map((path) =>
      `Git ignores ${
        displayPath(root, path)
      }, so other clones will lack it. Use \`git add -f\`, or install with --local or --user.`
    ),
  ];
}
