import { scopeFlag } from "../bundles.ts";
import { ADVICE } from "../platform/advice/mod.ts";
import type { Workspace } from "../store/mod.ts";
import type { BundleSource } from "../install/bundle_files.ts";
import { displayPath, type InstallTarget, mainRoot } from "../install/target.ts";
import type { Runtime } from "../platform/runtime.ts";
import { shellQuote } from "../platform/shell.ts";

/** Codes are stable. docs/troubleshooting.md explains each. */
export const FINDING_CODES = [
  "config_invalid",
  "hooks_disabled",
  "hook_missing",
  "duplicate_hook",
  "missing_timeout",
  "timeout_out_of_range",
  "bundle_stale",
  "not_checked_out",
  "not_for_windows",
  "runtime_missing",
  "runtime_failing",
  "never_fired",
  "store_unwritable",
  "store_out_of_reach",
  "file_unreadable",
  "settings_invalid",
  "unclosed_episode",
  "writer_stopped",
  "steps_skipped",
  "transcript_unrecognised",
  "hook_errors",
  "index_stale",
  "history_elsewhere",
  "sync_incomplete",
  "push_waiting",
  "remote_refuses",
  "push_failed",
] as const;

export interface Finding {
  code: (typeof FINDING_CODES)[number];
  /** An error means that capture's own hooks may not be recording as they should. */
  severity: "error" | "warning" | "info";
  message: string;
  /** A shell command. What follows its `#` is for the person to do. */
  fix: string;
}

/** What `doctor` examines, and how it spells the commands that it suggests. */
export interface DoctorContext {
  workspace: Workspace;
  /** Where a client would be launched. */
  directory: string;
  source: BundleSource;
  /** Gives the shell command that runs `capture <words>` on this repository. */
  command(words: string, runtime?: Runtime): string;
}

/** Names a target's file in a message. */
export function pathOf({ workspace }: DoctorContext, { configPath }: InstallTarget): string {
  return displayPath(workspace.project.root, configPath);
}

/** Makes the command that mends `target`. With a `runtime`, it runs on that and switches to it. */
export function installCommand(
  { workspace, command }: DoctorContext,
  { provider, scope, format, root }: InstallTarget,
  runtime?: Runtime,
): string {
  const main = mainRoot(workspace);
  const isElsewhere = scope === "project" && format.projectInMainCheckout && main !== root;
  const flags = scopeFlag(scope) + (runtime ? ` --runtime ${runtime}` : "") +
    (isElsewhere ? ` -C ${shellQuote(main)}` : "");
  return command(`install --merge --provider ${provider}${flags}`, runtime);
}

/** Ends the fix of a warning about what belongs to another tool. */
export function orSilence({ command }: DoctorContext): string {
  return `, or hide such warnings: ${command("config other-hooks off")}`;
}

export function editCommand(path: string, what: string, line?: number): string {
  return `${ADVICE.edit(path, line)}  # ${what}`;
}
