// Findings about hooks that are installed, and that something keeps from running or recording.

import {
  distinct,
  type Obstacle,
  settingObstacles,
  worktreeObstacles,
} from "../../install/obstacles/obstacles.ts";
import { ADVICE } from "../../platform/advice/mod.ts";
import { hooksAreDisabled } from "../../support/environment.ts";
import { type Provider, PROVIDERS } from "../../timeouts.ts";
import { type DoctorContext, editCommand, type Finding, installCommand } from "../finding.ts";
import type { Survey } from "../survey.ts";

const CODES: Record<Obstacle["kind"], Finding["code"]> = {
  setting: "hooks_disabled",
  worktree: "hook_missing",
  sandbox: "store_out_of_reach",
};

export function disabledFindings(survey: Survey): Finding[] {
  const findings: Finding[] = [];
  if (hooksAreDisabled(survey.workspace.env)) {
    const message = "CAPTURE_DISABLE is set, so a client started from here records nothing.";
    const fix = ADVICE.unsetVariable("CAPTURE_DISABLE");
    findings.push({ code: "hooks_disabled", severity: "error", message, fix });
  }
  if (survey.settings?.recording === "off") {
    const message = "Recording is turned off for this clone.";
    const fix = survey.command("config recording on");
    findings.push({ code: "hooks_disabled", severity: "error", message, fix });
  }
  return [...findings, ...PROVIDERS.flatMap((provider) => byClient(survey, provider))];
}

function byClient(survey: Survey, provider: Provider): Finding[] {
  const { workspace, directory, installed } = survey;
  const ofWorktree = worktreeObstacles(workspace, provider);
  const byFile = installed.filter((config) => config.provider === provider).map((config) => [
    ...settingObstacles(workspace, directory, config, config.file),
    ...(config.scope === "project" ? ofWorktree : []),
  ]);
  const someFileRuns = byFile.some((each) => each.every(({ kind }) => kind === "sandbox"));
  return distinct([...ofWorktree, ...byFile.flat()])
    .map((each) => obstacleFinding(survey, each, someFileRuns));
}

export function obstacleFinding(
  context: DoctorContext,
  { kind, message, isForOneFile, remedy }: Obstacle,
  someFileRuns = false,
): Finding {
  return {
    code: CODES[kind],
    // A sandbox depends on how the client is launched, which `doctor` cannot see.
    severity: kind === "sandbox" || (isForOneFile && someFileRuns) ? "warning" : "error",
    message,
    fix: "shell" in remedy
      ? remedy.shell
      : "install" in remedy
      ? installCommand(context, remedy.install)
      : editCommand(remedy.edit, remedy.change, remedy.line),
  };
}
