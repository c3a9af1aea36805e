import { findOverlaps } from "../briefing/overlap/find.ts";
import { endTurn } from "../recording/turn_end.ts";
import { defineHook } from "./runner.ts";

// It prints nothing, since any output could make the client take another turn.
export const handle = defineHook("turn", async (hook) => {
  const budget = hook.newBudget();
  const episode = await endTurn(hook, budget);
  if (episode) {
    const step = { name: "overlaps", limitMs: 500 };
    await budget.run(step, (deadline) => findOverlaps(hook, episode, deadline));
  }
  for (const { step, detail } of budget.failures) hook.logProblem(`${step}: ${detail}`);
});
