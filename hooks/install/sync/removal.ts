import { rmSync } from "node:fs";
import { join } from "node:path";
import { type Scope, SCOPES } from "../../bundles.ts";
import { syncKey } from "../../git/exchange/remotes.ts";
import { dropSyncCache, type Workspace } from "../../store/mod.ts";
import { allAgreements, endAgreements } from "../../sync/send/agreements.ts";
import { installedProviders } from "../presence.ts";
import { Clone, takeOutHook, textAt } from "./hook_plan.ts";
import { HOOK, hookFolder, isOwnHook, withoutOwnPart } from "./hook_script.ts";
import { leftovers } from "./move_over.ts";
import { readSetup } from "./setup.ts";

/**
 * Takes out git's hook, its settings, the cache and the agreements, unless they serve the hooks of
 * another scope. It names what there was.
 */
export function removeSync(workspace: Workspace, scope: Scope, dryRun: boolean): string[] {
  const { project: { repository }, store, env } = workspace;
  if (!repository) return [];
  const [setup, left] = [readSetup(repository), leftovers(workspace)];
  const serves = (other: Scope) =>
    other !== scope && (setup?.scope ?? other) === other &&
    installedProviders(workspace, other).length > 0;
  if (SCOPES.some(serves)) return [];

  const clone = new Clone(repository, env);
  const hooks = [...new Set([clone.hookPath(HOOK), join(repository.commonDir, "hooks", HOOK)])]
    .filter((path) => isOwnHook(textAt(path)))
    .map((path) => ({ path, rest: withoutOwnPart(textAt(path)) }));
  const keys = clone.keys(`^(hook\\.capture\\..*|${syncKey(".*")})$`);
  const removed = [
    ...left?.parts ?? [],
    ...hooks.map(({ path, rest }) => rest ? `capture's part of ${path}` : path),
    ...setup ? [hookFolder(repository)] : [],
    ...keys.map((key) => `the setting ${key}`),
    ...allAgreements(store).map(({ label }) => `the agreement to send episodes to ${label}`),
  ];
  if (dryRun) return removed;

  endAgreements(store);
  left?.remove();
  for (const { path, rest } of hooks) takeOutHook(path, rest);
  for (const key of keys) clone.configure("--unset-all", key);
  rmSync(hookFolder(repository), { recursive: true, force: true });
  dropSyncCache(store);
  return removed;
}
