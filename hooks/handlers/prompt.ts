import { heldBriefing, heldHandover, outputOf } from "../briefing/deliver.ts";
import { hasLeftBranch } from "../recording/branches.ts";
import { contextOf, movedRecords } from "../recording/context.ts";
import { currentHead } from "../recording/head.ts";
import { sourceAndTiming } from "../recording/hook_run.ts";
import { joinOrOpen, reopenIfNudged, splitOff } from "../recording/open.ts";
import { lastWordsOf, secretsOf, traceRecords } from "../recording/secrets.ts";
import { storedWhole } from "../redaction/stored_text.ts";
import { fileSize } from "../support/files.ts";
import { now } from "../support/time.ts";
import { defineHook } from "./runner.ts";

export const handle = defineHook("prompt", async (hook) => {
  const { store, event, clock } = hook;
  if (event.prompt === undefined) return reopenIfNudged(hook);
  const budget = hook.newBudget();
  const context = contextOf(hook, await currentHead(hook, budget));
  const joined = joinOrOpen(hook, context);
  const hasLeft = !joined.ended && hasLeftBranch(hook, joined, context);
  const episode = hasLeft ? splitOff(hook, joined, context) : joined;

  // Another scope's hook may have turned prompts off, with a variable that this one lacks.
  const prompt = context.textOff || episode.textOff ? "" : event.prompt;
  const secrets = secretsOf(episode);
  secrets.hearReply(prompt, () => lastWordsOf(store, episode));
  const stored = storedWhole(prompt, secrets.redact);

  const at = now(clock);
  store.append(episode, [...movedRecords(episode, context, at), ...traceRecords(secrets, at), {
    type: "prompt",
    at: hook.beganAt,
    ...stored,
    transcriptOffset: fileSize(event.transcript),
    ...sourceAndTiming(hook),
  }], { sync: true });

  const parts = [
    await heldBriefing(hook, joined),
    heldHandover(hook, joined, event.prompt),
  ];
  hook.print(outputOf(hook, parts));
});
