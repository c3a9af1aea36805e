import { type Scope, scopeFlag } from "../bundles.ts";
import type { Place } from "../episodes/place.ts";
import type { Store } from "../episodes/store.ts";
import type { BundleSource } from "../install/bundle_files.ts";
import { shellQuote } from "../support/runtime.ts";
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

/** What is being examined. */
export interface Patient {
  place: Place;
  store: Store;
  source: BundleSource;
  /** The shell command that runs `capture <words>` on this repository. */
  command(words: string): string;
}

export function installCommand(patient: Patient, provider: Provider, scope: Scope): string {
  return patient.command(`install --merge --provider ${provider}${scopeFlag(scope)}`);
}

export function editCommand(path: string, line: number | undefined, what: string): string {
  return `\${EDITOR:-vi} ${line ? `+${line} ` : ""}${shellQuote(path)}  # ${what}`;
}
