import { repeatsLastCheckpoint } from "../episode/fold.ts";
import { takeCheckpoint } from "../recording/checkpoint.ts";
import { contextOf } from "../recording/context.ts";
import { sourceAndTiming } from "../recording/hook_run.ts";
import { joinOrOpen } from "../recording/open.ts";
import { storedExcerpt } from "../redaction/stored_text.ts";
import { now } from "../support/time.ts";
import { defineHook } from "./runner.ts";

/** The limit is short: the person is waiting, and the end takes a checkpoint of its own anyway. */
const CHECKPOINT_LIMIT_MS = 5000;

export const handle = defineHook("compact", async (hook) => {
  const { store, event, project: { repository }, env, clock } = hook;
  if (event.isFalseAlarm) return;
  const episode = joinOrOpen(hook, contextOf(hook));

  const budget = hook.newBudget();
  const checkpoint = repository && await budget.run(
    { name: "checkpoint", limitMs: CHECKPOINT_LIMIT_MS },
    (deadline) =>
      takeCheckpoint({ repository, env, deadline }, { episode, trigger: "compact", clock }),
  );
  const failures = budget.failures.map((failure) => ({
    ...failure,
    detail: `before a compaction: ${storedExcerpt(failure.detail, 300)}`,
  }));
  store.append(episode, [
    ...(checkpoint && !repeatsLastCheckpoint(episode, checkpoint) ? [checkpoint] : []),
    { type: "compacted", at: now(clock), failures, ...sourceAndTiming(hook) },
  ], { sync: true });
});
