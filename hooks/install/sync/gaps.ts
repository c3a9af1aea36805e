import type { Workspace } from "../../store/mod.ts";
import { remoteSettings } from "../../sync/connection.ts";
import type { BundleSource } from "../bundle_files.ts";
import { Clone, planHook, textAt } from "./hook_plan.ts";
import { leftovers } from "./move_over.ts";
import { newerCopy, readSetup } from "./setup.ts";

/** The line that release 0.3.4 gave for a hook of the person's own. */
const OLD_LINE = /grep -qs pre-push .* pre-push -- /;

export type SyncGap =
  | { message: string; mend: "doctor --fix" | "install --sync" }
  /** The person has to delete a line from this file. */
  | { message: string; mend: "edit"; path: string };

/** Says what keeps plain `git push` or `git pull` from carrying episodes, or from doing it safely. */
export function syncGaps(workspace: Workspace, source: BundleSource): SyncGap[] {
  const { project: { repository }, env } = workspace;
  if (leftovers(workspace)) {
    const message = "Release 0.3.4 has left refs or a pre-push hook in this repository, " +
      "where `git push --mirror` and Git LFS meet them.";
    return [{ message, mend: "doctor --fix" }];
  }
  const setup = repository && readSetup(repository);
  if (!setup) return [];
  const clone = new Clone(repository, env);
  const { action, path } = planHook(clone, setup.runtime);
  const gaps: SyncGap[] = [];
  if (action !== "unchanged") {
    const message = `\`git push\` and \`git pull\` carry no episode: ${path} does not run capture.`;
    gaps.push({ message, mend: "install --sync" });
  }
  if (remoteSettings(workspace).synced.length === 0) {
    const message = "`git pull` brings no episode: no remote is chosen for that.";
    gaps.push({ message, mend: "install --sync" });
  }
  if (newerCopy(repository, source)) {
    const message = "The copy of capture that git's hook runs is missing or out of date.";
    gaps.push({ message, mend: "doctor --fix" });
  }
  // Husky writes the files in its `_` folder, and runs those beside it.
  const prePush = clone.hookPath("pre-push").replace(/(?<=\.husky)[\\/]_(?=[\\/])/, "");
  if (OLD_LINE.test(textAt(prePush))) {
    const message = `${prePush} has the line of release 0.3.4, which may run a checked-out file.`;
    gaps.push({ message, mend: "edit", path: prePush });
  }
  return gaps;
}
