import process from "node:process";
import type { Budget } from "../budget/budget.ts";
import { type Deadline, elapsedMs } from "../budget/deadline.ts";
import { checkedOutMs, readBranch, type Repository } from "../git/repository.ts";
import type { Activity } from "../providers/activity.ts";
import { readFinalTranscript } from "../providers/transcripts.ts";
import { now } from "../support/time.ts";
import { takeCheckpoint } from "./checkpoint.ts";
import {
  currentTranscript,
  deriveContinuation,
  NO_TRANSCRIPT,
  transcriptSource,
} from "./continuation.ts";
import { CHECKPOINT_STEP, CONTINUATION_STEP, TREE_LEFT } from "./end_steps.ts";
import { type Episode, supersedes } from "./episode.ts";
import type { Context } from "./records.ts";
import { awaitsContinuation, settle } from "./settling.ts";
import type { Store } from "./store.ts";
import { storedExcerpt } from "./stored_text.ts";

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
  const { branch, head } = ending.episode;
  const episode = writeAhead(ending);
  if (episode === undefined) return;

  // Git runs in its own process while this one reads the transcript.
  const checkpoint = budget.run(
    CHECKPOINT_STEP,
    (deadline) => checkpointStep(ending, episode, { branch, head }, deadline),
  );
  await budget.run(CONTINUATION_STEP, async (deadline) => {
    await new Promise((resolve) => setImmediate(resolve));
    const source = transcriptSource(store, episode);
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
  lastSeen: Pick<Context, "branch" | "head">,
  deadline: Deadline,
): Promise<void> {
  if (repository instanceof Error) throw repository;
  if (repository === undefined) return;
  const branch = readBranch(repository);
  const hasSwitched = branch !== undefined && lastSeen.branch !== undefined &&
    branch !== lastSeen.branch;
  const askedMs = Date.parse(episode.prompts.at(-1)?.at ?? episode.opened.at);
  const turnMs = late || hasSwitched
    ? turnOverMs(currentTranscript(store, episode, deadline).activity, askedMs)
    : Infinity;
  if (hasSwitched && checkedOutMs(repository, branch, askedMs) > turnMs) {
    store.append(episode, [{ type: "moved", at: now(), ...lastSeen }]);
    throw new Error(TREE_LEFT.switched);
  }
  const untilMs = late ? turnMs : Infinity;
  const record = await takeCheckpoint({ episode, repository, trigger: "end", untilMs }, deadline);
  deadline.check();
  store.append(episode, [record]);
}

/** When the turn that began at `askedMs` was over. Never, if it was not seen to end. */
function turnOverMs(
  { busy, actedSinceAnswer, lastAnswerAt = "" }: Activity,
  askedMs: number,
): number {
  const answeredMs = Date.parse(lastAnswerAt);
  const isOver = !busy && !actedSinceAnswer && answeredMs >= askedMs;
  return isOver ? answeredMs + TURN_SLACK_MS : Infinity;
}
