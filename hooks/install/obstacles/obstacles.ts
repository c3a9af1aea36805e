// Finds what keeps a client from running hooks that are installed. `install`, its `--check` and
// `doctor` all ask here, so that they agree.

import { existsSync, realpathSync } from "node:fs";
import { dirname, sep } from "node:path";
import { ADVICE } from "../../platform/advice/mod.ts";
import { shellQuote } from "../../platform/shell.ts";
import type { Launch, Setting } from "../../providers/config_switch.ts";
import { SETUPS } from "../../providers/setup.ts";
import type { Workspace } from "../../store/mod.ts";
import type { Provider } from "../../timeouts.ts";
import type { ConfigFile } from "../config/config_file.ts";
import { REQUIRED_MOMENTS } from "../config/gaps.ts";
import { hasOwnHooks } from "../presence.ts";
import { displayPath, inForce, type InstallTarget, mainRoot, targetOf } from "../target.ts";
import { lookUp } from "./settings.ts";

export interface Obstacle {
  kind: "setting" | "worktree" | "sandbox";
  message: string;
  /** The hooks in other files are not held up by it. */
  isForOneFile: boolean;
  remedy:
    | { edit: string; line: number | undefined; change: string }
    | { shell: string }
    | { install: InstallTarget };
}

/** One file may be read in two roles, and one setting may hold up the hooks of several files. */
export function distinct(obstacles: Obstacle[]): Obstacle[] {
  return [...new Map(obstacles.map((each) => [each.message, each])).values()];
}

/** Lists the settings that stand in the way of the hooks in `file`, for a launch in `directory`. */
export function settingObstacles(
  workspace: Workspace,
  directory: string,
  { provider, title, format }: InstallTarget,
  file: ConfigFile,
): Obstacle[] {
  const { root, storeDirectory } = workspace.project;
  const find = (setting: Setting) => lookUp(setting, { disallowComments: !format.allowsComments });
  const launch: Launch = {
    root,
    mainCheckout: mainRoot(workspace),
    env: workspace.env,
    hookFile: file.path,
    ownHooks: file.hooks.filter(({ moment }) => moment && REQUIRED_MOMENTS.includes(moment)),
    valueOf: (setting) => find(setting)?.value,
  };
  const nameOf = ({ key }: Setting) => `"${key.join(".")}"`;
  const place = (setting: Setting) => `${nameOf(setting)} in ${displayPath(root, setting.path)}`;
  const removal = (setting: Setting) => ({
    edit: setting.path,
    line: find(setting)?.line(),
    change: `${setting.isManaged ? "have this machine's administrator " : ""}remove ${
      nameOf(setting)
    }`,
  });

  const obstacles = SETUPS[provider].turnedOffBy(launch).map((setting): Obstacle => ({
    kind: "setting",
    message: `${place(setting)} turns ${setting.isForOneFile ? "that file" : title}'s hooks off.`,
    isForOneFile: setting.isForOneFile ?? false,
    remedy: removal(setting),
  }));

  const holdsStore = (folder: string) => storeDirectory.startsWith(realpathSync(folder) + sep);
  const sandbox = holdsStore(directory) ? undefined : SETUPS[provider].confinedBy?.(launch);
  if (!sandbox) return obstacles;
  return [...obstacles, {
    kind: "sandbox",
    message:
      `${"variable" in sandbox ? sandbox.variable : place(sandbox)} puts ${title} in a sandbox. ` +
      `Launched here, it cannot write the store, ${storeDirectory}, which is outside this directory.`,
    isForOneFile: false,
    remedy: holdsStore(root)
      ? { shell: `cd ${shellQuote(root)}  # and launch ${title} there` }
      : "variable" in sandbox
      ? { shell: ADVICE.unsetVariable(sandbox.variable) }
      : removal(sandbox),
  }];
}

/** Says why a linked worktree does not get the project's hooks, if its client looks elsewhere. */
export function worktreeObstacles(workspace: Workspace, provider: Provider): Obstacle[] {
  const own = targetOf(workspace, provider, "project");
  const used = own && inForce(workspace, own);
  if (!own || !used || used.configPath === own.configPath) return [];
  const { title } = own;
  const folder = dirname(own.configPath);
  const obstacle = (message: string, remedy: Obstacle["remedy"]): Obstacle[] => [
    { kind: "worktree", message, isForOneFile: true, remedy },
  ];
  if (hasOwnHooks(used)) {
    return existsSync(folder) ? [] : obstacle(
      `${title} runs the hooks of ${used.configPath} only in a worktree that has a ${
        displayPath(own.root, folder)
      } folder, and this one has none.`,
      { shell: `mkdir ${shellQuote(folder)}` },
    );
  }
  return !hasOwnHooks(own) ? [] : obstacle(
    `In a linked worktree, ${title} reads the main checkout's ${used.configPath}, ` +
      "which lacks capture's hooks.",
    { install: used },
  );
}
