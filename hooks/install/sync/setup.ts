// Makes plain `git push` and `git pull` carry episodes. All that this writes is this clone's own.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { CLI_FILE, type Scope, SCOPES } from "../../bundles.ts";
import { type Remote, syncKey } from "../../git/exchange/remotes.ts";
import type { Repository } from "../../git/repository.ts";
import { gitAnswer } from "../../git/run.ts";
import { writeAtomically } from "../../platform/files/atomic_write.ts";
import { currentRuntime, type Runtime, RUNTIMES } from "../../platform/runtime.ts";
import { storeForWriting, type Workspace } from "../../store/mod.ts";
import { errorMessage } from "../../support/errors.ts";
import { parseObject } from "../../support/json.ts";
import {
  remoteSettings,
  remotesFor,
  requireEmail,
  requireRepository,
} from "../../sync/connection.ts";
import { agree, isAgreedInFull } from "../../sync/send/agreements.ts";
import { type BundleSource, canRefresh, digestOf } from "../bundle_files.ts";
import { Refusal } from "../refusal.ts";
import type { SyncOptions, SyncReport } from "../reports.ts";
import { Clone, planHook, textAt } from "./hook_plan.ts";
import { hookFolder } from "./hook_script.ts";

const SETUP_FILE = "setup.json";

/** With which install the setup was made. */
export interface Setup {
  scope: Scope;
  runtime: Runtime;
}

export interface SyncPlan {
  report: SyncReport;
  apply(): void;
}

export function readSetup(repository: Repository): Setup | undefined {
  if (!existsSync(hookFolder(repository))) return undefined;
  const stored = parseObject(textAt(join(hookFolder(repository), SETUP_FILE)));
  return {
    scope: SCOPES.find((each) => each === stored?.scope) ?? "project",
    runtime: RUNTIMES.find((each) => each === stored?.runtime) ?? currentRuntime(),
  };
}

/** Finds the URLs of the remote `typed`, or of the one that plain `git push` uses. @throws {Refusal} */
export function namedRemote(
  workspace: Workspace,
  typed: string | undefined,
): { name: string; pushed: Remote[] } {
  try {
    const { root } = requireRepository(workspace);
    const settings = remoteSettings(workspace);
    const branch = gitAnswer(root, ["branch", "--show-current"], workspace.env)?.trim();
    const pushed = remotesFor(settings, { typed, directory: root, branch, direction: "push" });
    const name = pushed[0]?.label ?? "";
    if (!settings.names.includes(name)) {
      throw new Error("Sync needs a remote's name, and not a URL");
    }
    requireEmail(settings);
    return { name, pushed };
  } catch (error) {
    throw new Refusal(`${errorMessage(error).replace(/\.$/, "")}.`);
  }
}

/** @throws {Refusal} */
export function planSync(
  workspace: Workspace,
  source: BundleSource,
  setup: Setup,
  options: SyncOptions,
): SyncPlan {
  const { name, pushed } = namedRemote(workspace, options.remote);
  const clone = new Clone(requireRepository(workspace), workspace.env);
  const { apply: _apply, ...hook } = planHook(clone, setup.runtime);
  const unagreed = pushed.filter(({ url }) => !isAgreedInFull(workspace.store, url));
  return {
    report: {
      remote: name,
      hook,
      isAgreed: options.agree === true || unagreed.length === 0,
      wasWhole: hook.action === "unchanged" && !newerCopy(clone.repository, source) &&
        remoteSettings(workspace).synced.includes(name),
    },
    apply() {
      setUp(clone, source, setup, [name]);
      const store = storeForWriting(workspace.project, workspace);
      for (const remote of options.agree ? unagreed : []) agree(store, remote);
    },
  };
}

/** Writes what is missing or stale, and adds `remotes` to those that are pulled from. */
export function setUp(clone: Clone, source: BundleSource, setup: Setup, remotes: string[]) {
  const folder = hookFolder(clone.repository);
  for (const name of remotes) clone.configure(syncKey(name), "true");
  const copy = newerCopy(clone.repository, source);
  if (copy) writeAtomically(join(folder, CLI_FILE), copy);
  writeAtomically(join(folder, SETUP_FILE), JSON.stringify(setup));
  const hook = planHook(clone, setup.runtime);
  hook.apply();
  return { hook, isChanged: copy !== undefined || !["unchanged", "left"].includes(hook.action) };
}

/** Gives the text that the hook's copy of capture should have, if it has another. */
export function newerCopy(repository: Repository, source: BundleSource): string | undefined {
  const folder = hookFolder(repository);
  const text = canRefresh(source, folder) && textAt(join(source.directory, CLI_FILE));
  return text && digestOf(text) !== digestOf(textAt(join(folder, CLI_FILE))) ? text : undefined;
}
