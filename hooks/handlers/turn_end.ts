import { contextOf } from "../recording/context.ts";
import { sourceAndTiming } from "../recording/hook_run.ts";
import { joinOrOpen } from "../recording/open.ts";
import { now } from "../support/time.ts";
import { defineHook } from "./runner.ts";

export const handle = defineHook("turn", (hook) => {
  const episode = joinOrOpen(hook, contextOf(hook));
  hook.store.append(episode, [{
    type: "turn_ended",
    at: now(hook.clock),
    ...sourceAndTiming(hook),
  }]);
});
