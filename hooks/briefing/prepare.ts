// The one way to a briefing, for the start hook and for `capture brief` alike.

import type { Episode } from "../episode/episode.ts";
import type { Recall } from "../episode/records.ts";
import type { WorkPlace } from "../episode/thread.ts";
import type { Briefing } from "../providers/protocol.ts";
import { recover, type RecoveryOptions, unsettledEpisodes } from "../recording/recover.ts";
import { storedSettings, unsettledIds, type Workspace } from "../store/mod.ts";
import { renderBriefing } from "./render.ts";
import { selectContent, type StartingSession } from "./select.ts";

export interface BriefingRequest extends StartingSession, RecoveryOptions {
  /** The shell words that run capture's command line. The briefing quotes them to the model. */
  program: string;
}

export interface PreparedBriefing {
  /** Absent if there is nothing to say. */
  briefing?: Briefing;
  /** What the session is told if its first prompt is "go on". */
  handover?: Briefing;
  /** The episode that the briefing is mainly about. */
  subject?: Episode;
  recall?: Recall;
  /** The place whose thread it is about. */
  place?: WorkPlace;
}

/** Recovers what other sessions left undone, selects what to say, and puts it into words. */
export async function prepareBriefing(
  workspace: Workspace,
  request: BriefingRequest,
): Promise<PreparedBriefing> {
  const { episode, budget, program } = request;
  const otherIds = unsettledIds(workspace.store).filter((id) => id !== episode?.id);
  const others = unsettledEpisodes(workspace.store, otherIds);
  if (otherIds.length > 0) {
    const step = { name: "recovery", share: 0.5 };
    await budget.run(step, (deadline) => recover(workspace, others, deadline, request));
  }
  // The end overtook this start, so nobody is left to read a briefing.
  if (episode?.ended) return {};
  const { content, onRequest, recall } = await selectContent(workspace, request, others);
  const { subject, place } = content;
  const { briefing: characters, recall: atPrompt } = storedSettings(workspace.store);
  if (characters === "off") return { recall, place };
  const frame = { program, root: workspace.project.root, clock: workspace.clock, characters };
  return {
    briefing: renderBriefing(content, frame),
    // The briefing has given the hint already.
    handover: onRequest && atPrompt === "on"
      ? renderBriefing(onRequest, { ...frame, program: undefined })
      : undefined,
    subject,
    recall,
    place,
  };
}
