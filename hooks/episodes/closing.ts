import process from "node:process";
import { type Budget, type Failure, failuresOf, type Step } from "../budget/budget.ts";
import { type Deadline, elapsedMs } from "../budget/deadline.ts";
import type { Repository } from "../git/repository.ts";
import { readFinalTranscript } from "../providers/transcripts.ts";
import { msSince, now } from "../support/time.ts";
import { takeCheckpoint } from "./checkpoint.ts";
import { processExists } from "./client.ts";
import {
  currentTranscript,
  deriveContinuation,
  NO_TRANSCRIPT,
  transcriptSource,
} from "./continuation.ts";
import { type Episode, supersedes } from "./episode.ts";
import { takeBriefing } from "./held_briefings.ts";
import type { Context } from "./records.ts";
import type { Store } from "./store.ts";
import { storedExcerpt } from "./stored_text.ts";

/** The checkpoint's share leaves the continuation time of its own, however long git takes. */
export const CHECKPOINT_STEP = { name: "checkpoint", costMs: 40, share: 0.6 } satisfies Step;
export const CONTINUATION_STEP = { name: "continuation", costMs: 30 } satisfies Step;

/** Time for a turn's last writes to land. */
const TURN_SLACK_MS = 2000;

export interface Ending {
  store: Store;
  episode: Episode;
  /** Nothing outside git; an error if the working tree is no longer there. */
  repository: Repository | Error | undefined;
  reason: string | undefined;
  context: Context;
  /** The session may have been over for a while, and the working tree gone on without it. */
  late: boolean;
  budget: Budget;
  budgetSetBy: string;
}

/** Closes an episode first, and only then does what else fits. Of racing ends, one does it all. */
export async function closeEpisode(ending: Ending): Promise<void> {
  const { store, budget } = ending;
  const episode = writeAhead(ending);
  if (episode === undefined) return;

  // Git runs in its own process while this one reads the transcript.
  const checkpoint = budget.run(
    CHECKPOINT_STEP,
    (deadline) => checkpointStep(ending, episode, deadline),
  );
  await budget.run(CONTINUATION_STEP, async (deadline) => {
    await new Promise((resolve) => setImmediate(resolve));
    const source = transcriptSource(episode);
    const transcript = source ? await readFinalTranscript(source, deadline) : NO_TRANSCRIPT;
    await checkpoint;
    deadline.check();
    store.append(episode, [deriveContinuation(store, episode, transcript)]);
  });
  await checkpoint;

  try {
    if (!awaitsContinuation(episode)) settle(store, episode);
  } finally {
    const steps = budget.reports.map((report) => ({
      ...report,
      detail: report.detail && storedExcerpt(report.detail, 300),
    }));
    store.append(episode, [{
      type: "sealed",
      at: now(),
      ms: Math.round(elapsedMs()),
      budgetMs: budget.totalMs,
      budgetSetBy: ending.budgetSetBy,
      reserveMs: budget.reserveMs,
      steps,
    }], { sync: true });
  }
}

/** Appends `ended`, and gives the episode back if it was this process's end that counted. */
function writeAhead({ store, episode, reason, context, budget }: Ending): Episode | undefined {
  if (!supersedes({ outcome: "ended" }, episode.ended)) return undefined;
  if (episode.ended) store.catalog.markUnsettled(episode.id);
  store.append(episode, [{
    type: "ended",
    at: now(),
    outcome: "ended",
    reason: reason ? storedExcerpt(reason, 100) : null,
    pid: process.pid,
    budgetMs: budget.totalMs,
    ...context,
  }], { sync: true });
  const current = store.read(episode.id);
  return current?.ended?.pid === process.pid ? current : undefined;
}

async function checkpointStep(
  { store, repository, late }: Ending,
  episode: Episode,
  deadline: Deadline,
): Promise<void> {
  if (repository instanceof Error) throw repository;
  if (repository === undefined) return;
  const untilMs = late ? lastTurnMs(episode, deadline) : undefined;
  const record = await takeCheckpoint({ episode, repository, trigger: "end", untilMs }, deadline);
  deadline.check();
  store.append(episode, [record]);
}

function lastTurnMs(episode: Episode, deadline: Deadline): number | undefined {
  const { busy, lastAnswerAt = "" } = currentTranscript(episode, deadline).activity;
  const answeredMs = Date.parse(lastAnswerAt);
  const askedMs = Date.parse(episode.prompts.at(-1)?.at ?? episode.opened.at);
  return !busy && answeredMs >= askedMs ? answeredMs + TURN_SLACK_MS : undefined;
}

/** Whether a closed episode is worth one more look by the next start. */
export function awaitsContinuation({ continuation, transcript }: Episode): boolean {
  if (continuation === undefined) return true;
  if (continuation.completedLater || transcript === undefined) return false;
  const { status } = continuation.transcript;
  return status === "late" || (status === "missing" && continuation.weight !== "none");
}

/** Offers a finished episode to later sessions, which then stop looking at it. */
export function settle(store: Store, episode: Episode): void {
  const { id, continuation } = episode;
  if (continuation && continuation.weight !== "none") {
    store.catalog.addOffer(episode, continuation.weight, { at: continuation.lastActiveAt, id });
  }
  takeBriefing(store, id);
  store.catalog.markSettled(id);
}

/** Whether an end hook is at work on the episode right now. */
export function isBeingSealed({ ended, sealed }: Episode): boolean {
  return ended?.outcome === "ended" && !sealed && msSince(ended.at) < ended.budgetMs &&
    processExists(ended.pid);
}

/** The work that did not happen when the episode ended. */
export function endFailures(episode: Episode): Failure[] {
  const { ended, sealed, continuation, checkpoints, head } = episode;
  if (sealed) return failuresOf(sealed.steps);
  if (ended?.outcome !== "ended" || isBeingSealed(episode)) return [];
  // Killed without warning: what it did not write, it did not do.
  const inGit = head !== undefined;
  return [
    ...(inGit && checkpoints.at(-1)?.trigger !== "end" ? [CHECKPOINT_STEP] : []),
    ...(!continuation || continuation.completedLater ? [CONTINUATION_STEP] : []),
  ].map(({ name }) => ({ step: name, kind: "terminated", detail: "the end hook was killed" }));
}
