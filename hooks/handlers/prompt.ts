import { outputAtPrompt } from "../briefing/deliver.ts";
import { Budget } from "../budget/budget.ts";
import { hasLeftBranch } from "../recording/branches.ts";
import { contextOf, movedRecords } from "../recording/context.ts";
import { currentHead } from "../recording/head.ts";
import { sourceAndTiming, tableBudgetMs } from "../recording/hook_run.ts";
import { joinOrOpen, reopenIfNudged, splitOff } from "../recording/open.ts";
import { storedWhole } from "../redaction/stored_text.ts";
import { fileSize } from "../support/files.ts";
import { now } from "../support/time.ts";
import { printForClient, runHook } from "./runner.ts";

runHook("prompt", async (hook) => {
  const { store, event, clock } = hook;
  if (event.prompt === undefined) return reopenIfNudged(hook);
  const budget = new Budget({ totalMs: tableBudgetMs(hook) });
  const context = contextOf(hook, await currentHead(hook, budget));
  const joined = joinOrOpen(hook, context);
  const hasLeft = !joined.ended && hasLeftBranch(hook, joined, context);
  const episode = hasLeft ? splitOff(hook, joined, context) : joined;

  store.append(episode, [...movedRecords(episode, context, now(clock)), {
    type: "prompt",
    at: hook.beganAt,
    // Another scope's hook may have turned prompts off, with a variable that this one lacks.
    ...storedWhole(context.textOff || episode.textOff ? "" : event.prompt),
    transcriptOffset: fileSize(event.transcript),
    ...sourceAndTiming(hook),
  }], { sync: true });

  printForClient(await outputAtPrompt(hook, joined));
});
