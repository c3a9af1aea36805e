// Finds what keeps episodes from travelling, and what has not reached a remote. It asks none.

import { Budget } from "../budget/budget.ts";
import { scopeFlag, SCOPES } from "../bundles.ts";
import { installedProviders } from "../install/presence.ts";
import { syncGaps } from "../install/sync/gaps.ts";
import { shellQuote } from "../platform/shell.ts";
import { currentHead } from "../recording/head.ts";
import { count, oneLine } from "../support/text.ts";
import { ago } from "../support/time.ts";
import { agreedRemotes } from "../sync/send/agreements.ts";
import { waitingFor, waitingWithdrawals } from "../sync/send/waiting.ts";
import { type DoctorContext, editCommand, type Finding } from "./finding.ts";

export async function syncFindings(context: DoctorContext): Promise<Finding[]> {
  return [...gapFindings(context), ...await pushFindings(context)];
}

function gapFindings({ workspace, source, command }: DoctorContext): Finding[] {
  return syncGaps(workspace, source).map((gap) => {
    const scope = SCOPES.find((each) => installedProviders(workspace, each).length > 0) ?? "local";
    const [provider = "claude-code"] = installedProviders(workspace, scope);
    const flags = gap.mend === "install --sync" ? ` --provider ${provider}${scopeFlag(scope)}` : "";
    const fix = gap.mend === "edit"
      ? editCommand(gap.path, "delete that line")
      : command(gap.mend + flags);
    return { code: "sync_incomplete", severity: "warning", message: gap.message, fix };
  });
}

async function pushFindings({ workspace, command }: DoctorContext): Promise<Finding[]> {
  const { repository } = workspace.project;
  const agreements = agreedRemotes(workspace);
  if (!repository || agreements.length === 0) return [];
  const selection = [(await currentHead(workspace, Budget.fromNow(Infinity)))?.branch ?? null];
  const findings: Finding[] = [];
  for (const { url, label, isRemote, failure, coversMerged } of agreements) {
    const fix = command(`push ${shellQuote(label)}`);
    const { files, merged } = await waitingFor(workspace, { repository, url, selection });
    const withdrawals = waitingWithdrawals(workspace.store, url);
    let episodes = 0;
    for (const { episode } of files) if (episode) episodes++;
    if (episodes > 0 && isRemote) {
      const message = `${label} lacks ${count(episodes, "episode")} of this thread.` +
        (merged.length > 0 && !coversMerged
          ? " Those of merged branches wait for you to agree."
          : "");
      findings.push({ code: "push_waiting", severity: "info", message, fix });
    }
    if (withdrawals.length > 0) {
      const deletions = count(withdrawals.length, "deletion");
      const message = `${label} has not heard of ${deletions}, and may still hold the text.`;
      findings.push({ code: "push_waiting", severity: "warning", message, fix });
    }
    if (failure && isRemote) {
      const isRefusal = failure.kind === "refused";
      findings.push({
        code: isRefusal ? "remote_refuses" : "push_failed",
        severity: "warning",
        message: `The last push to ${label}, ${ago(failure.at, workspace.clock)}, failed. ` +
          oneLine(failure.message),
        fix: `${fix}  # once the ${isRefusal ? "remote allows refs/capture/*" : "cause is gone"}`,
      });
    }
  }
  return findings;
}
