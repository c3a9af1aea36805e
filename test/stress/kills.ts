// SIGKILL and SIGTERM at random moments of all five hooks.

import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import type { Moment } from "../../mod.ts";
import { sleep } from "../support/processes.ts";
import type { Sandbox } from "../support/sandbox.ts";
import type { Session } from "../support/session.ts";
import type { Trial } from "./trial.ts";

const ORDER: Moment[] = ["start", "prompt", "turn", "compact", "end"];

const blow = fc.record({
  signal: fc.constantFrom("SIGKILL" as const, "SIGTERM" as const),
  // Most of a hook's life is the runtime's start, so the moments lean towards its end.
  share: fc.integer({ min: 0, max: 1000 }).map((each) => 1.05 * (each / 1000) ** 0.25),
  gitHangs: fc.integer({ min: 0, max: 4 }).map((each) => each === 0),
});

export async function kills(trial: Trial): Promise<void> {
  const { box } = trial;
  const hanging = box.install().hangingGit();
  const wanted = trial.size(1250, 75);
  const blows = trial.draw(blow, 10 * wanted);
  // How long each hook lives, learnt as the trial goes. From a guess, a short trial would spend all
  // its signals on the runtime's start.
  const lifeMs = { start: 0, prompt: 0, turn: 0, compact: 0, end: 0 };
  const measured = box.session();
  for (const moment of ORDER) lifeMs[moment] = measured.hook(moment, { prompt: "Measured" }).ms;
  await measured.crash();
  const landed = { start: 0, prompt: 0, turn: 0, compact: 0, end: 0 };
  const total = () => Object.values(landed).reduce((sum, each) => sum + each);
  const sessions: Session[] = [];

  while (total() < wanted) {
    const session = box.session();
    sessions.push(session);
    for (const moment of ORDER) {
      if (moment === "turn") {
        trial.converse(session, "Under fire", "Still here", { write: "a.txt" });
      }
      if (moment === "compact") {
        await trial.prompt(session, "Left in peace");
        trial.converse(session, "Left in peace", "Done", { write: "work.txt" });
        // In every other session, a turn hook goes on from whatever the killed one has left.
        if (sessions.length % 2) {
          trial.expectQuiet(await session.spawn("turn").done, "turn");
        }
      }
      const { signal, share, gitHangs } = blows.pop() ?? outOfBlows();
      const { child, done } = session.spawn(
        moment,
        { prompt: "Under fire" },
        gitHangs ? { env: hanging.env } : {},
      );
      const outlived = await Promise.race([done, sleep(share * lifeMs[moment])]) === undefined;
      if (outlived && child.kill(signal)) landed[moment]++;
      const result = await done;
      lifeMs[moment] = outlived ? lifeMs[moment] * 1.03 : result.ms;
      if (result.signal !== null) continue;
      trial.expectQuiet(result, moment);
      if (moment === "prompt") trial.promise(session, "Under fire");
    }
    await session.crash();
  }

  await sleep(500);
  const left = processesOf(box);
  trial.expect(left.length === 0, `processes were left: ${left}`);
  await trial.expectRecovery(sessions);
  const episodes = trial.episodes();
  const midway = episodes.filter(({ failures }) =>
    failures.some(({ kind }) => kind === "terminated")
  );
  trial.say(
    `${total()} signals (${ORDER.map((moment) => `${moment} ${landed[moment]}`).join(", ")}) in ` +
      `${sessions.length} sessions; ${
        episodes.filter(({ outcome }) => outcome === "interrupted").length
      } ` +
      `recovered, ${midway.length} ends cut midway, ${left.length} processes left`,
  );
}

function outOfBlows(): never {
  throw new Error("Too few signals reached a running hook");
}

/** Whatever has the sandbox's home in its environment. */
function processesOf({ home }: Sandbox): string[] {
  return readdirSync("/proc").filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/environ`).includes(`HOME=${home}\0`);
    } catch {
      return false;
    }
  });
}
