// The one way to a briefing, for the start hook and for `capture brief` alike.

import { Budget } from "../budget/budget.ts";
import type { Episode } from "../episode/episode.ts";
import type { Head } from "../git/repository.ts";
import type { Briefing } from "../providers/protocol.ts";
import { currentHead } from "../recording/head.ts";
import { recover, type RecoveryOptions, unsettledEpisodes } from "../recording/recover.ts";
import { unsettledIds, withWholeIndex, type Workspace } from "../store/mod.ts";
import { renderBriefing } from "./render.ts";
import { selectContent, type StartingSession } from "./select.ts";

const PREVIEW_BUDGET_MS = 30_000;

export interface BriefingRequest extends StartingSession, RecoveryOptions {
  /** The shell words that run capture's command line. The briefing quotes them to the model. */
  program: string;
}

export interface PreparedBriefing {
  /** Absent if there is nothing to say. */
  briefing?: Briefing;
  /** The episode that the briefing is mainly about. */
  subject?: Episode;
  head?: Head;
}

/** Recovers what other sessions left undone, selects what to say, and puts it into words. */
export async function prepareBriefing(
  workspace: Workspace,
  request: BriefingRequest,
): Promise<PreparedBriefing> {
  const { episode, head, budget, program } = request;
  const otherIds = unsettledIds(workspace.store).filter((id) => id !== episode?.id);
  const others = unsettledEpisodes(workspace.store, otherIds);
  if (otherIds.length > 0) {
    const step = { name: "recovery", share: 0.5 };
    await budget.run(step, (deadline) => recover(workspace, others, deadline, request));
  }
  // The end overtook this start, so nobody is left to read a briefing.
  if (episode?.ended) return { head };
  const content = await selectContent(workspace, request, others);
  const briefing = renderBriefing(content, program, workspace.clock);
  return { briefing, subject: content.subject, head };
}

/** Prepares what a new session would be told. It writes nothing, and its time counts from now. */
export async function previewBriefing(
  workspace: Workspace,
  program: string,
): Promise<PreparedBriefing> {
  const readable = { ...workspace, store: withWholeIndex(workspace.store) };
  const budget = Budget.fromNow(PREVIEW_BUDGET_MS);
  const head = await currentHead(readable, budget);
  return prepareBriefing(readable, { occasion: "new", head, budget, program, dryRun: true });
}
