import { repeatsLastCheckpoint } from "../episode/fold.ts";
import { hasLeftBranch } from "../recording/branches.ts";
import { takeCheckpoint } from "../recording/checkpoint/checkpoint.ts";
import { sourceAndTiming } from "../recording/hook_run.ts";
import { ingest } from "../recording/ingest/ingest.ts";
import { joinOrOpen } from "../recording/open.ts";
import { storedExcerpt } from "../redaction/stored_text.ts";
import { now } from "../support/time.ts";
import { defineHook } from "./runner.ts";

/** The limit is short: the person is waiting, and the end does the same work anyway. */
const STEP_LIMIT_MS = 5000;

export const handle = defineHook("compact", async (hook) => {
  const { store, event, project: { repository }, env, clock } = hook;
  if (event.isFalseAlarm) return;
  const { joined, context } = joinOrOpen(hook);

  const budget = hook.newBudget();
  // A checkpoint would take the episode's turns along to the branch that is checked out.
  const taking = repository && !hasLeftBranch(hook, joined, context) && budget.run(
    { name: "checkpoint", limitMs: STEP_LIMIT_MS },
    (deadline) =>
      takeCheckpoint({ repository, env, deadline }, { episode: joined, trigger: "compact", clock }),
  );
  // This lets git start, so that it runs while this process reads the turns.
  await new Promise((resolve) => setImmediate(resolve));
  const episode = store.read(joined.id, { conversation: "latest" }) ?? joined;
  await budget.run({ name: "transcript", limitMs: STEP_LIMIT_MS / 2 }, (deadline) => {
    if (!episode.ended) ingest(hook, episode, deadline);
  });
  const checkpoint = await taking;
  const failures = budget.failures.map((failure) => ({
    ...failure,
    detail: `before a compaction: ${storedExcerpt(failure.detail, 300)}`,
  }));
  store.append(episode, [
    ...(checkpoint && !repeatsLastCheckpoint(episode, checkpoint) ? [checkpoint] : []),
    { type: "compacted", at: now(clock), failures, ...sourceAndTiming(hook) },
  ], { sync: true });
});
