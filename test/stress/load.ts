// Ends on a machine with many busy processes for each core.

import { availableParallelism } from "node:os";
import { median } from "../bench/measure.ts";
import { fillRepository, touchFiles, writeTranscript } from "../bench/workload.ts";
import { duration } from "../../hooks/support/time.ts";
import { grantedMs, TIMEOUTS } from "../../mod.ts";
import type { Session } from "../support/session.ts";
import type { Trial } from "./trial.ts";

const DECLARED_MS = TIMEOUTS["claude-code"].end.timeoutMs;
const BUDGETS_MS = [DECLARED_MS, grantedMs(TIMEOUTS.codex.end), grantedMs(TIMEOUTS.copilot.end)];
/** It stops by itself once this process is gone. */
const BUSY = ["/bin/sh", "-c", "while kill -0 $PPID; do :; done"];

export async function load(trial: Trial): Promise<void> {
  const { box } = trial;
  fillRepository(box.install(), 1000);
  const transcript_path = writeTranscript(box, 1);
  // The short form has to hold on a slow machine too.
  const busyPerCore = trial.size(33, 8);

  for (const budgetMs of BUDGETS_MS) {
    const sessions = Array.from({ length: trial.size(50, 3) }, () => box.session());
    for (const session of sessions) {
      session.hook("start", { transcript_path });
      session.hook("prompt", { transcript_path, prompt: "Work under load" });
      trial.promise(session, "Work under load");
    }
    touchFiles(box);

    const busy = Array.from(
      { length: busyPerCore * availableParallelism() },
      () => box.start(BUSY),
    );
    const times: number[] = [];
    for (const session of sessions) times.push(await endWithin(session, budgetMs, transcript_path));
    for (const { child } of busy) child.kill("SIGKILL");
    await Promise.all(busy.map(({ done }) => done));

    const own = trial.episodes().filter((each) => sessions.some(({ id }) => id === each.session));
    const closed = own.filter(({ state }) => state === "closed");
    const whole = closed.filter(({ end }) => end?.steps.every(({ status }) => status === "done"));
    trial.say(
      `${busy.length} busy, killed at ${
        duration(budgetMs)
      }: ${closed.length} of ${sessions.length} ` +
        `closed, ${whole.length} with both steps; median ${duration(median(times))}, ` +
        `worst ${duration(Math.max(...times))}; ` +
        `${own.filter(({ continuation }) => !continuation).length} left to the next start`,
    );
    if (budgetMs === DECLARED_MS) {
      trial.expect(
        whole.length === sessions.length,
        "an end did not finish in its declared timeout",
      );
    }
    await trial.expectRecovery(sessions);
  }
}

/** As the strictest client would: SIGKILL at the budget, with no warning. */
async function endWithin(session: Session, budgetMs: number, transcript_path: string) {
  const env = { CAPTURE_END_BUDGET_MS: `${budgetMs}` };
  const began = performance.now();
  const { child, done } = session.spawn("end", { transcript_path }, { env });
  const timer = setTimeout(() => child.kill("SIGKILL"), budgetMs - (performance.now() - began));
  const { ms } = await done;
  clearTimeout(timer);
  return ms;
}
