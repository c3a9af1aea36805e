// The command that a client runs on Windows.

import { searchingLaunch } from "../../platform/commands/root_search.ts";
import { LAUNCHERS, type Runtime } from "../../platform/runtime.ts";
import type { ConfigFormat } from "../../providers/config_format.ts";

/** Runs a project's `bundle`, a path from the root, if the branch has it. */
export function projectCommandOnWindows(
  { windows, rootVariable }: ConfigFormat,
  runtime: Runtime,
  bundle: string,
  args: string,
): string {
  if (windows.root === "above") {
    const words = searchingLaunch(bundle, runtime).map((word) =>
      word.includes(" ") ? `"${word}"` : word
    );
    return `${words.join(" ")} ${args}`;
  }
  const path = windows.root === "variable" ? `"$env:${rootVariable}/${bundle}"` : bundle;
  return `if (Test-Path -LiteralPath ${path}) { ${LAUNCHERS[runtime]} ${path} ${args} }`;
}
