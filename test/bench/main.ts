// npm run bench [-- --rounds 40] [--runtime node] [--no-growth]

import { cpSync } from "node:fs";
import { cpus } from "node:os";
import process from "node:process";
import { parseArgs } from "node:util";
import { type Moment, MOMENTS, TIMEOUTS } from "../../mod.ts";
import { inSandbox, RUNTIMES, type Sandbox, succeeded } from "../support/sandbox.ts";
import { floor, hookMemory, peakMegabytes, type Subject, timeHooks, timingOf } from "./measure.ts";
import { addHistory, fillRepository, fillThread, writeTranscript } from "./workload.ts";

const TARGETS: Record<Moment, number> = { prompt: 1.15, start: 1.25, compact: 1.7, end: 1.9 };
const GROWTH_TARGET = 1.1;

const { values } = parseArgs({
  options: {
    rounds: { type: "string", default: "40" },
    runtime: { type: "string" },
    "no-growth": { type: "boolean" },
  },
});
const rounds = Number(values.rounds);

function report(what: string, value: number, unit: string, target: number, detail = ""): void {
  const figure = `${unit === "MB" || unit === "ms" ? Math.round(value) : value.toFixed(2)} ${unit}`;
  const verdict = value <= target ? "ok    " : "MISSED";
  console.log(
    `  ${what.padEnd(30)} ${figure.padEnd(14)} ${verdict} (${target})  ${detail}`.trimEnd(),
  );
}

function prepare(box: Sandbox, files: number): Subject {
  fillRepository(box.install(), files);
  return { box, transcript: writeTranscript(box, 1) };
}

async function speed(base: Subject): Promise<void> {
  const [times] = await timeHooks([base], rounds);
  const memory = await hookMemory(base);
  console.log(`  floor: ${peakMegabytes(base.box, (wrapper) => floor(base.box, wrapper))} MB`);
  for (const moment of MOMENTS) {
    const { ratio = NaN, ms = NaN, floorMs = NaN } = times?.[moment] ?? {};
    report(
      moment,
      ratio,
      "x floor",
      TARGETS[moment],
      `${ms.toFixed(1)} ms over ${floorMs.toFixed(1)} ms, ${memory[moment]} MB`,
    );
  }
}

/** Reports how much slower `grown` is than `base`, and gives its own times. */
async function growth(what: string, base: Subject, grown: Subject, moments: readonly Moment[]) {
  const [small, large] = await timeHooks([base, grown], rounds);
  if (!small || !large) throw new Error("A subject was not timed");
  for (const moment of moments) {
    report(
      `${what}: ${moment}`,
      large[moment].ratio / small[moment].ratio,
      "x small",
      GROWTH_TARGET,
    );
  }
  return large;
}

/** The rounds would lengthen a short thread, so each start is on a new copy of its store. */
async function longThread(short: Sandbox, long: Sandbox): Promise<void> {
  const times = [[short, 10] as const, [long, 1000] as const].map(([box, episodes]) => {
    fillThread(box.install(), episodes);
    cpSync(box.store, box.path("../store"), { recursive: true });
    return { box, pairs: [] as [number, number][] };
  });
  for (let round = 0; round < rounds; round++) {
    for (const { box, pairs } of times) {
      box.remove(box.store);
      cpSync(box.path("../store"), box.store, { recursive: true });
      box.run(["sync"]);
      const session = box.session();
      pairs.push([session.hook("start").ms, floor(box).ms]);
      await session.crash();
    }
  }
  const [small = NaN, large = NaN] = times.map(({ pairs }) => timingOf(pairs).ratio);
  const detail = `${large.toFixed(2)} x floor, against ${small.toFixed(2)} with 10`;
  report("thread of 1000: start", large / small, "x small", GROWTH_TARGET, detail);
}

async function longHistory(base: Subject, box: Sandbox): Promise<void> {
  const grown = prepare(box, 1000);
  for (const [from, to] of [[0, 10_000], [10_000, 100_000]] as const) {
    addHistory(box, from, to);
    box.run(["sync"]);
    await growth(`${to} episodes`, base, grown, MOMENTS);
    const pairs = Array.from(
      { length: rounds },
      (): [number, number] => [succeeded(box.capture(["log"])).ms, floor(box).ms],
    );
    report(`${to} episodes: log`, timingOf(pairs).ratio, "x floor", 3);
  }
}

async function hugeTranscript({ box }: Subject): Promise<void> {
  const subject = { box, transcript: writeTranscript(box, 1024) };
  box.run(["sync"]);
  const [times] = await timeHooks([subject], rounds);
  report("1 GB transcript: end", times?.end.ratio ?? NaN, "x floor", 5);
  report("1 GB transcript: end", (await hookMemory(subject)).end, "MB", 150);
  box.remove(subject.transcript);
}

async function manyFiles(base: Subject, box: Sandbox): Promise<void> {
  const grown = prepare(box, 100_000);
  box.run(["sync"]);
  const { end } = await growth("100000 files", base, grown, ["prompt", "start"]);
  report("100000 files: end", end.ms, "ms", TIMEOUTS["claude-code"].end.timeoutMs);
}

console.log(
  `${cpus().length} x ${
    cpus()[0]?.model
  }, ${process.platform}; medians of ${rounds} paired runs; targets in brackets`,
);
for (const runtime of RUNTIMES.filter((runtime) => runtime === (values.runtime ?? runtime))) {
  await inSandbox({ runtime }, async (box) => {
    console.log(`\n${runtime} ${/[\d.]+/.exec(box.run([runtime, "--version"]).stdout)}`);
    const base = prepare(box, 1000);
    await speed(base);
    if (values["no-growth"]) return;
    await inSandbox(
      { runtime },
      (short) => inSandbox({ runtime }, (long) => longThread(short, long)),
    );
    await hugeTranscript(base);
    await inSandbox({ runtime }, (other) => longHistory(base, other));
    await inSandbox({ runtime }, (other) => manyFiles(base, other));
  });
}
