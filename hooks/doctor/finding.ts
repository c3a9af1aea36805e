import { type Scope, scopeFlag } from "../bundles.ts";
import type { Workspace } from "../store/mod.ts";
import type { BundleSource } from "../install/bundle_files.ts";
import { shellQuote } from "../platform/shell.ts";
import type { Provider } from "../timeouts.ts";

/** Codes are stable. docs/troubleshooting.md explains each. */
export const FINDING_CODES = [
  "config_invalid",
  "hooks_disabled",
  "hook_missing",
  "duplicate_hook",
  "missing_timeout",
  "timeout_out_of_range",
  "bundle_stale",
  "runtime_missing",
  "never_fired",
  "store_unwritable",
  "unclosed_episode",
  "writer_stopped",
  "steps_skipped",
  "transcript_unrecognised",
  "hook_errors",
  "index_stale",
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
  source: BundleSource;
  /** Gives the shell command that runs `capture <words>` on this repository. */
  command(words: string): string;
}

export function installCommand(context: DoctorContext, provider: Provider, scope: Scope): string {
  return context.command(`install --merge --provider ${provider}${scopeFlag(scope)}`);
}

export function editCommand(path: string, line: number | undefined, what: string): string {
  return `\${EDITOR:-vi} ${line ? `+${line} ` : ""}${shellQuote(path)}  # ${what}`;
}
