// The life of an episode: which phase it is in, and what each event does to it there.
//
// An episode closes for one of two reasons. Its client runs the end hook, and the outcome is
// `ended`. Or a later start, or `doctor --fix`, finds that its client is gone, and the outcome is
// `interrupted`. A client is gone once its process has ended or, if its pid is unknown, after 12
// hours without an event; recording/recover.ts makes that check.

import type { System } from "../platform/system.ts";
import { msSince } from "../support/time.ts";
import type { Episode } from "./episode.ts";

export type Phase =
  /** No end has been recorded. */
  | "open"
  /** The client ended it, and the end hook is still at work. */
  | "sealing"
  /** The client ended it, and the continuation is missing or lacks the transcript. */
  | "unfinished"
  /** The client ended it, and nothing is left to do. */
  | "ended"
  /** Its client was found to be gone, and the continuation is missing. */
  | "recovering"
  /** Its client was found to be gone, and nothing is left to do. */
  | "interrupted";

export type LifeEvent =
  /** The session's start, prompt or compact hook runs. */
  | "activity"
  /** One of those hooks runs late: the end hook overtook it. */
  | "overtaken"
  /** The client prompts the model itself, as an autopilot does. */
  | "nudge"
  /** The session's end hook runs. */
  | "end"
  /** A start, or `doctor --fix`, looks at an episode that is not settled. */
  | "recovery";

export type Action =
  /** Record the event in this episode. */
  | "join"
  /** Open a new episode that links back to this one. */
  | "resume"
  /** Void its end: the client has gone on with the same request, and will end again. */
  | "reopen"
  /** Close it as `ended`. The client's own word replaces an earlier `interrupted`. */
  | "close"
  /** Close it as `interrupted`, if its client is gone. */
  | "interrupt"
  /** Derive its continuation and store it. */
  | "finish"
  /** Derive its continuation for a briefing, and leave the storing to the end hook. */
  | "preview"
  | "none";

const ACTIONS: Record<Phase, Record<LifeEvent, Action>> = {
  open: { activity: "join", overtaken: "join", nudge: "none", end: "close", recovery: "interrupt" },
  sealing: {
    activity: "resume",
    overtaken: "join",
    nudge: "reopen",
    end: "none",
    recovery: "preview",
  },
  unfinished: {
    activity: "resume",
    overtaken: "join",
    nudge: "reopen",
    end: "none",
    recovery: "finish",
  },
  ended: { activity: "resume", overtaken: "join", nudge: "reopen", end: "none", recovery: "none" },
  recovering: {
    activity: "resume",
    overtaken: "resume",
    nudge: "none",
    end: "close",
    recovery: "finish",
  },
  interrupted: {
    activity: "resume",
    overtaken: "resume",
    nudge: "none",
    end: "close",
    recovery: "none",
  },
};

/** What it takes to see another process at work. */
export type Observer = Pick<System, "clock" | "isRunning">;

/** Without an `observer` only the journal counts, so the phase is never `sealing`. */
export function phaseOf(episode: Episode, observer?: Observer): Phase {
  const { ended, sealed, transcript, isOutdated } = episode;
  const continuation = isOutdated ? undefined : episode.continuation;
  if (ended === undefined) return "open";
  // No hook here may add to what another clone has recorded.
  if (episode.opened.pulled) return isOutdated ? "unfinished" : "ended";
  if (ended.outcome === "interrupted") return continuation ? "interrupted" : "recovering";

  const endHookRuns = observer && !sealed && msSince(ended.at, observer.clock) < ended.budgetMs &&
    observer.isRunning(ended.pid);
  if (endHookRuns) return "sealing";
  if (continuation === undefined) return "unfinished";
  // A client may write its transcript after the end hook, so the next start looks once more.
  const { status } = continuation.transcript;
  const lacksTranscript = status === "late" ||
    (status === "missing" && continuation.weight !== "none");
  return lacksTranscript && transcript && !continuation.completedLater ? "unfinished" : "ended";
}

export function actionOn(episode: Episode, event: LifeEvent, observer?: Observer): Action {
  return ACTIONS[phaseOf(episode, observer)][event];
}

/** Tells whether a start, prompt or compact hook is new activity, or was overtaken by the end. */
export function lifeEventOf(
  { opened, ended, starts, prompts }: Episode,
  hook: { beganAt: string; now: string; startsNewSession: boolean },
): LifeEvent {
  if (opened.pulled) return "activity";
  // On a quick quit, the end hook can finish before the start hook's process has even begun.
  const isMissingStart = hook.startsNewSession && starts.length === 0 && prompts.length === 0;
  // An end that lies in the future was recorded by a clock that ran ahead.
  const endedMeanwhile = ended && hook.beganAt < ended.at && ended.at <= hook.now;
  return endedMeanwhile || (ended && isMissingStart) ? "overtaken" : "activity";
}
