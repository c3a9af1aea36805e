// Findings about the runtime that the installed commands launch.

import { ADVICE } from "../../platform/advice/mod.ts";
import {
  currentRuntime,
  currentRuntimeDirectory,
  isOnPath,
  runtimeOf,
  RUNTIMES,
} from "../../platform/runtime.ts";
import { type Finding, installCommand, pathOf } from "../finding.ts";
import type { Survey, ValidConfig } from "../survey.ts";

export function runtimeFindings(survey: Survey, config: ValidConfig): Finding[] {
  const { workspace: { env }, troubleWith } = survey;
  const runtimes = new Set(config.file.ownHooks.map(({ command }) => runtimeOf(command)));
  return [...runtimes].flatMap((runtime): Finding[] => {
    const need = `The hooks in ${pathOf(survey, config)} need ${runtime}`;
    if (!isOnPath(runtime, env)) {
      return [{
        code: "runtime_missing",
        severity: "error",
        message: `${need}, which is not on PATH.`,
        fix: runtime === currentRuntime()
          ? `${ADVICE.putOnPath(currentRuntimeDirectory())}  # before the client starts`
          : installCommand(survey, config, currentRuntime()),
      }];
    }
    const trouble = troubleWith(runtime);
    if (trouble === undefined) return [];
    const other = RUNTIMES.find((each) => isOnPath(each, env) && !troubleWith(each));
    return [{
      code: "runtime_failing",
      severity: "error",
      message: `${need}, which fails here: ${trouble}`,
      fix: other
        ? `${installCommand(survey, config, other)}  # or remove that cause`
        : `${survey.command("doctor")}  # after you remove that cause`,
    }];
  });
}
