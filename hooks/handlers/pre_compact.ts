import { Budget } from "../budget/budget.ts";
import { takeCheckpoint } from "../episodes/checkpoint.ts";
import { repeatsLastCheckpoint } from "../episodes/episode.ts";
import { latestEpisode } from "../episodes/sessions.ts";
import { storedExcerpt } from "../episodes/stored_text.ts";
import { now } from "../support/time.ts";
import { contextOf, headOf } from "./context.ts";
import { signature, tableBudgetMs } from "./hook.ts";
import { belongsTo, draftFor, open } from "./opening.ts";
import { runHook } from "./runner.ts";

/** The person waits behind a compaction, and the end takes a checkpoint of its own. */
const CHECKPOINT_LIMIT_MS = 5000;

runHook("compact", async (hook) => {
  const { store, event, place: { repository } } = hook;
  if (event.routine) return;
  const latest = latestEpisode(store, event, { skipPrompts: true });
  const episode = belongsTo(hook, latest)
    ? latest
    : open(hook, draftFor(hook, latest, contextOf(hook, headOf(hook))));

  const budget = new Budget({ totalMs: tableBudgetMs(hook) });
  const checkpoint = repository && await budget.run(
    { name: "checkpoint", limitMs: CHECKPOINT_LIMIT_MS },
    (deadline) => takeCheckpoint({ episode, repository, trigger: "compact" }, deadline),
  );
  const failures = budget.failures.map((failure) => ({
    ...failure,
    detail: `before a compaction: ${storedExcerpt(failure.detail, 300)}`,
  }));
  store.append(episode, [
    ...(checkpoint && !repeatsLastCheckpoint(episode, checkpoint) ? [checkpoint] : []),
    { type: "compacted", at: now(), failures, ...signature(hook) },
  ], { sync: true });
});
