import { join } from "node:path";
import { HANDLER_FILES } from "../bundles.ts";
import { ownHooks, readConfig } from "./config_file.ts";
import { isIgnored } from "./git_exclude.ts";
import { displayPath, isUnedited, type Site } from "./site.ts";

/** What may keep installed hooks from working, although the install itself is whole. */
export function warningsFor(site: Site): string[] {
  const { root, format, configPath, bundleDirectory, scope } = site;
  const file = readConfig(site.provider, configPath);
  const hooks = ownHooks(file);
  const setting = file && format.disabledBy?.(file.value, hooks);
  const edited = hooks.filter((entry) => !isUnedited(site, entry));
  const shared = scope === "project"
    ? [configPath, join(bundleDirectory, HANDLER_FILES.prompt)]
    : [];
  return [
    ...(setting ? [`"${setting.join(".")}" turns the hooks off.`] : []),
    ...edited.map(({ event }) => `The ${event} command has been edited, so it was not tried.`),
    ...shared.filter((path) => isIgnored(root, path)).map((path) =>
      `Git ignores ${
        displayPath(root, path)
      }, so other clones will lack it. Use \`git add -f\`, or install with --local or --user.`
    ),
  ];
}
