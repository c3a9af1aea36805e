// The briefing for someone who asks for it, and is not starting a session.

import { Budget } from "../budget/budget.ts";
import type { Episode } from "../episode/episode.ts";
import { branchTip } from "../git/repository.ts";
import { currentHead } from "../recording/head.ts";
import { findEpisode, previewOf, type Rule, withWholeIndex, type Workspace } from "../store/mod.ts";
import { prepareBriefing, type PreparedBriefing } from "./prepare.ts";
import type { BriefingView } from "./view.ts";
import { whyEmpty } from "./why_empty.ts";

const PREVIEW_BUDGET_MS = 30_000;

/**
 * Gives the briefing here, on `branch`, or up to the episode that `from` names. If there is none,
 * `otherwise` says why.
 */
export async function briefingAsked(
  workspace: Workspace,
  program: string,
  { branch, from, rules }: { branch?: string; from?: string; rules?: Rule[] } = {},
): Promise<{ view: BriefingView; otherwise?: string }> {
  const target = {
    branch,
    rules,
    from: from === undefined ? undefined : findEpisode(workspace.store, from),
  };
  const { briefing, subject, place = {} } = await previewBriefing(workspace, program, target);
  return {
    view: {
      text: briefing?.text ?? null,
      notice: briefing?.notice ?? null,
      episode: subject?.id ?? null,
    },
    otherwise: briefing ? undefined : `No briefing: ${whyEmpty(workspace, place)}`,
  };
}

/** Another branch's thread, or the thread up to one episode, in place of this worktree's. */
interface PreviewTarget {
  branch?: string;
  from?: Episode;
  rules?: Rule[];
}

/** Prepares what a new session would be told. It writes nothing, and its time counts from now. */
export async function previewBriefing(
  workspace: Workspace,
  program: string,
  { branch, from, rules }: PreviewTarget = {},
): Promise<PreparedBriefing> {
  const readable = { ...workspace, store: previewOf(withWholeIndex(workspace.store)) };
  const budget = Budget.fromNow(PREVIEW_BUDGET_MS);
  const request = { occasion: "new", budget, program, rules } as const;
  const head = await currentHead(readable, budget);
  if (from) {
    const { branch, branchId, worktree, checkout } = from;
    return prepareBriefing(readable, {
      ...request,
      head,
      upTo: from,
      place: { branch, branchId, worktree, checkout },
    });
  }
  const { repository } = workspace.project;
  if (branch === undefined || branch === head?.branch) {
    return prepareBriefing(readable, { ...request, head });
  }
  const commit = repository && branchTip(repository, branch);
  return prepareBriefing(readable, {
    ...request,
    head: commit ? { branch, commit } : undefined,
    place: { branch },
  });
}
