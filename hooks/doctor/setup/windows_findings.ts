// Finds commands that need a POSIX shell, and edits that reach only one system.

import { isEditedForShOnly, lacksWindows } from "../../install/commands/portability.ts";
import { entryIn, readRegistry } from "../../install/server/registry_file.ts";
import { hasUneditedLaunch, needsSh } from "../../install/server/target.ts";
import { type InstallTarget, isUnedited } from "../../install/target.ts";
import { hasStrayVariable } from "../../platform/commands/joined_command.ts";
import { IS_WINDOWS } from "../../platform/windows/is_windows.ts";
import { orUnknown } from "../../support/errors.ts";
import { editCommand, type Finding, installCommand, pathOf } from "../finding.ts";
import type { Survey, ValidConfig } from "../survey.ts";

/** On any other system these matter only to a teammate, and so are information. */
export function windowsFindings(survey: Survey): Finding[] {
  return [
    ...survey.installed.flatMap((config) => ofHooks(survey, config)),
    ...survey.servers.flatMap((target) => {
      // A file that cannot be read has its own finding.
      const entry = orUnknown(() => entryIn(target, readRegistry(target)));
      if (!entry || !needsSh(entry)) return [];
      return needsPosix(survey, target, "The MCP server", hasUneditedLaunch(target, entry));
    }),
  ];
}

function ofHooks(survey: Survey, target: ValidConfig): Finding[] {
  const hooks = target.file.ownHooks;
  if (hooks.some(({ command }) => hasStrayVariable(command))) {
    return [{
      code: "config_invalid",
      severity: "error",
      message: `A hook in ${pathOf(survey, target)} sets a variable where sh cannot run it.`,
      fix: editCommand(target.configPath, "write it as: exec env NAME=value"),
    }];
  }
  const lacking = hooks.filter((entry) => lacksWindows(target, entry));
  if (lacking.length > 0) {
    const canMerge = lacking.some((entry) => isUnedited(target, entry));
    return [needsPosix(survey, target, "The hooks", canMerge)];
  }
  if (!hooks.some((entry) => isEditedForShOnly(target, entry))) return [];
  return [{
    code: "not_for_windows",
    severity: IS_WINDOWS ? "warning" : "info",
    message: `The hooks in ${pathOf(survey, target)} are edited only for a POSIX shell. ` +
      "PowerShell runs them without the edit.",
    fix: editCommand(target.configPath, "make the same edit in the command for Windows"),
  }];
}

function needsPosix(
  survey: Survey,
  target: InstallTarget,
  what: string,
  canMerge: boolean,
): Finding {
  return {
    code: "not_for_windows",
    severity: IS_WINDOWS ? "error" : "info",
    message: `${what} in ${pathOf(survey, target)} will not run on Windows without a POSIX shell.`,
    fix: canMerge ? installCommand(survey, target) : editCommand(
      target.configPath,
      "undo your edit, make it a setting such as `config prompts off`, and run install --merge",
    ),
  };
}
