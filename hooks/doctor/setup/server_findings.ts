// Finds what is wrong with the entry of an MCP server that install has registered.

import { InvalidConfig } from "../../install/config/config_file.ts";
import { gapIn } from "../../install/server/plan.ts";
import { entryIn, readRegistry } from "../../install/server/registry_file.ts";
import type { ServerTarget } from "../../install/server/target.ts";
import { editCommand, type Finding, installCommand, pathOf } from "../finding.ts";
import type { Survey } from "../survey.ts";

export function serverFindings(survey: Survey, target: ServerTarget): Finding[] {
  try {
    if (!gapIn(target, entryIn(target, readRegistry(target)) ?? {})) return [];
    const path = pathOf(survey, target);
    return [{
      code: "bundle_stale",
      severity: "error",
      message: `The MCP server in ${path} names a bundle elsewhere. Was this clone moved?`,
      fix: installCommand(survey, target),
    }];
  } catch (error) {
    if (!(error instanceof InvalidConfig)) throw error;
    // A file that holds hooks too has its finding already.
    if (survey.configs.some(({ configPath }) => configPath === error.path)) return [];
    const fix = editCommand(error.path, "correct it", error.line);
    return [{ code: "config_invalid", severity: "error", message: error.message, fix }];
  }
}
