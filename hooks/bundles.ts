import type { Moment } from "./timeouts.ts";

/** For whom hooks are installed: a repository's team, one person in it, or one person anywhere. */
export type Scope = "project" | "local" | "user";

/** From the most specific to the least. */
export const SCOPES: readonly Scope[] = ["local", "project", "user"];

/** Where a project install keeps the bundles, from the repository's root. */
export const PROJECT_BUNDLES = ".capture";

// Installed commands name these files, and a changed command makes Codex ask for approval again.
export const HANDLER_FILES: Readonly<Record<Moment, string>> = {
  prompt: "capture-prompt.cjs",
  start: "capture-session-start.cjs",
  compact: "capture-pre-compact.cjs",
  end: "capture-session-end.cjs",
};

export const CLI_FILE = "capture.cjs";
