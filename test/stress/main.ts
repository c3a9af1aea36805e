// npm run stress [-- --short] [--seed 1] [--runtime node] [--only kills]

import { spawn } from "node:child_process";
import { once } from "node:events";
import process from "node:process";
import { text } from "node:stream/consumers";
import { parseArgs } from "node:util";
import type { Runtime } from "../../mod.ts";
import { inSandbox, RUNTIMES } from "../support/sandbox.ts";
import { crowd } from "./crowd.ts";
import { disk } from "./disk.ts";
import { fuzz } from "./fuzz.ts";
import { kills } from "./kills.ts";
import { limits } from "./limits.ts";
import { load } from "./load.ts";
import { sharing } from "./sharing.ts";
import { Trial } from "./trial.ts";

const TRIALS = { load, kills, crowd, disk, fuzz, limits, sharing };
const LONGEST_TRIAL_MS = 40 * 60_000;
const FAULTS_SHOWN = 10;
/** It sets the load on the machine itself, so nothing may run beside it. */
const RUNS_ALONE = "load";

const { values } = parseArgs({
  options: {
    short: { type: "boolean", default: false },
    seed: { type: "string", default: "1" },
    runtime: { type: "string" },
    only: { type: "string", multiple: true },
  },
});
const runtimes = RUNTIMES.filter((runtime) => runtime === (values.runtime ?? runtime));
const chosen = Object.entries(TRIALS).filter(([name]) => values.only?.includes(name) ?? true);
if (runtimes.length * chosen.length === 0) throw new Error("No such runtime or trial");

for (const [name, play] of chosen) {
  // Most trials keep only one core busy.
  if (values.short && runtimes.length > 1 && name !== RUNS_ALONE) {
    const reports = await Promise.all(runtimes.map((runtime) => inOwnProcess(name, runtime)));
    process.stdout.write(reports.join(""));
    continue;
  }
  for (const runtime of runtimes) {
    console.log(`${name}, ${runtime}, seed ${values.seed}`);
    const overdue = setTimeout(() => {
      throw new Error(`${name} did not finish in time`);
    }, LONGEST_TRIAL_MS);
    await inSandbox({ runtime }, async (box) => {
      const trial = new Trial(box, Number(values.seed), values.short);
      await play(trial);
      trial.audit();
      const problems = [...trial.losses, ...trial.faults];
      for (const problem of problems.slice(0, FAULTS_SHOWN)) trial.say(`FAULT ${problem}`);
      trial.say(`lost or unreadable: ${trial.losses.length}; other faults: ${trial.faults.length}`);
      if (problems.length > 0) process.exitCode = 1;
    });
    clearTimeout(overdue);
  }
}

/** Runs the short form of one trial, and gives what it printed. */
async function inOwnProcess(name: string, runtime: Runtime): Promise<string> {
  const args = ["--short", `--seed=${values.seed}`, `--runtime=${runtime}`, `--only=${name}`];
  const child = spawn(process.execPath, [...process.execArgv, process.argv[1], ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [report, [status]] = await Promise.all([text(child.stdout), once(child, "close")]);
  if (status !== 0) process.exitCode = 1;
  return report;
}
