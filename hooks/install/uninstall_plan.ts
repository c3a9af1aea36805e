import { lstatSync } from "node:fs";
import type { Scope } from "../bundles.ts";
import type { Workspace } from "../store/mod.ts";
import { findRepository, worktrees } from "../git/repository.ts";
import { formatJson } from "../support/json.ts";
import { PROVIDERS } from "../timeouts.ts";
import { bundleRemovals } from "./bundle_files.ts";
import { effective } from "./changes.ts";
import { ownHooks, readConfig } from "./config/config_file.ts";
import { markChange } from "./generated_mark.ts";
import { excludeChanges } from "./git_exclude.ts";
import { hasOwnHooks } from "./presence.ts";
import type { Change } from "./reports.ts";
import { bundleDirectory, type InstallTarget, targetOf } from "./target.ts";
import { readUndo, restore, undoChange } from "./config/undo.ts";

/** Configurations come first, so that none ever names a bundle that is gone. */
export function planUninstall(
  workspace: Workspace,
  scope: Scope,
  targets: InstallTarget[],
): Change[] {
  const staying = targetsSharingBundles(workspace, scope).filter((other) =>
    hasOwnHooks(other) && !targets.some(({ configPath }) => configPath === other.configPath)
  );
  const gone = targets.filter((target) =>
    !staying.some(({ provider }) => provider === target.provider)
  );
  const directory = bundleDirectory(workspace, scope);
  return effective([
    ...targets.flatMap((target) => [...withoutOwnHooks(target), undoChange(target, undefined)]),
    ...excludeChanges(workspace, gone, false),
    ...(staying.length > 0 ? [] : [markChange(directory, false), ...bundleRemovals(directory)]),
  ]);
}

/** All worktrees share the local bundles. */
function targetsSharingBundles(workspace: Workspace, scope: Scope): InstallTarget[] {
  const roots = scope === "local" && workspace.project.repository
    ? worktrees(workspace.project.repository)
    : [];
  const workspaces = [
    workspace,
    ...roots.map((root) => ({
      ...workspace,
      project: { ...workspace.project, root, repository: findRepository(root) },
    })),
  ];
  return workspaces.flatMap((each) =>
    PROVIDERS.flatMap((provider) => targetOf(each, provider, scope) ?? [])
  );
}

function withoutOwnHooks(target: InstallTarget): Change[] {
  const file = hasOwnHooks(target) ? readConfig(target.provider, target.configPath) : undefined;
  if (!file || ownHooks(file).length === 0) return [];
  const { path, text: before, document } = file;
  // A symbolic link is the person's own, so it stays even if its file ends up empty.
  const emptied = lstatSync(path).isSymbolicLink()
    ? formatJson({ ...target.format.preamble })
    : undefined;
  return [{
    kind: "configuration",
    path,
    before,
    after: restore(target, document, readUndo(target)) ?? emptied,
  }];
}
