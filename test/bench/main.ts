// npm run bench [-- --rounds 40] [--runtime node|node24|deno] [--only speed]

import { cpSync } from "node:fs";
import { cpus } from "node:os";
import process from "node:process";
import { parseArgs } from "node:util";
import { type Moment, MOMENTS, TIMEOUTS } from "../../mod.ts";
import { inTeam, type Team } from "../support/clones.ts";
import { addEpisodes, BUSY_FILE, lineOfEpisode, wordOfRank } from "../support/history.ts";
import { addPrompts } from "../support/long_episode.ts";
import type { Result } from "../support/processes.ts";
import { inSandbox, type Sandbox, type SandboxOptions, succeeded } from "../support/sandbox.ts";
import { newer, NO_TOOLS } from "../support/tools.ts";
import { measureImport } from "./import.ts";
import { floor, hookMemory, peakMegabytes, type Subject, timeHooks, timingOf } from "./measure.ts";
import { measurePage } from "./page.ts";
import { measureSharing } from "./sharing.ts";
import { addHistory, fillRepository, fillThread, PROMPT, writeTranscript } from "./workload.ts";

const TARGETS: Record<Moment, number> = { prompt: 1.2, start: 1.4, compact: 1.8, end: 2.5 };
/** What release 0.1.0 took on Deno, and the 0.05 by which a figure moves between runs. */
const DENO_TARGETS: Record<Moment, number> = {
  prompt: 1.19,
  start: 1.29,
  compact: 1.54,
  end: 1.89,
};
const LONG_EPISODE_TARGETS = { prompt: 1.2, start: 1.2, end: 2 };
const GROWTH_TARGET = 1.1;

const { values } = parseArgs({
  options: {
    rounds: { type: "string", default: "40" },
    runtime: { type: "string" },
    only: { type: "string", multiple: true },
  },
});
const rounds = Number(values.rounds);

function report(what: string, value: number, unit: string, target: number, detail = ""): void {
  const figure = `${unit === "MB" || unit === "ms" ? Math.round(value) : value.toFixed(2)} ${unit}`;
  const verdict = value <= target ? "ok    " : "MISSED";
  if (verdict === "MISSED") process.exitCode = 1;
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
      (base.box.runtime === "deno" ? DENO_TARGETS : TARGETS)[moment],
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

/** A start that joins the long episode is what follows a compaction. */
async function longEpisode({ box, transcript }: Subject): Promise<void> {
  const fields = { prompt: PROMPT, transcript_path: transcript, source: "compact" };
  const order = ["prompt", "start", "end"] as const;
  const play = async <T>(prompts: number, measure: (run: (wrapper?: string[]) => Result) => T) => {
    const session = box.session();
    session.hook("prompt", fields);
    const { id } = box.show();
    addPrompts(box.journal(id), prompts);
    session.hook("prompt", fields);
    box.run(["sync"]);
    const results = order.map((moment) =>
      measure((wrapper) => session.hook(moment, fields, { wrapper }))
    );
    await session.crash();
    box.ok("forget", id);
    return results;
  };
  const [short, long]: [number, number][][][] = [[], []];
  for (let round = 0; round < rounds; round++) {
    short.push(await play(0, (run) => [run().ms, floor(box).ms]));
    long.push(await play(5000, (run) => [run().ms, floor(box).ms]));
  }
  order.forEach((moment, index) => {
    const [small, large] = [short, long].map((all) =>
      timingOf(all.map((each) => each[index])).ratio
    );
    report(`5000 prompts: ${moment}`, large / small, "x small", LONG_EPISODE_TARGETS[moment]);
  });
  const peaks = await play(5000, (run) => peakMegabytes(box, run));
  report("5000 prompts: end", peaks[order.indexOf("end")], "MB", 100);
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

function questions(box: Sandbox): void {
  const episodes = 20_000;
  addEpisodes(box, episodes);
  const lines = Array.from({ length: 100 }, (_, index) => lineOfEpisode(index));
  box.commit("Add the settings", { [BUSY_FILE]: lines.join("") });
  const [common, middling, rare] = [3, 300, 30_000].map(wordOfRank);
  const indexing = succeeded(box.capture(["search", rare]));
  console.log(
    `  ${episodes} episodes: the first search indexes them in ${Math.round(indexing.ms)} ms`,
  );
  box.run(["sync"]);
  const commands = {
    "search, common": ["search", "the", common],
    "search, rare": ["search", rare, middling],
    "search, phrase": ["search", `the ${middling}`],
    "search, no hit": ["search", "nowhere", common],
    "why a line": ["why", `${BUSY_FILE}:90`],
    "why a commit": ["why", "HEAD"],
    "why a file": ["why", BUSY_FILE],
  };
  for (const [name, args] of Object.entries(commands)) {
    const run = (wrapper: string[] = []) => succeeded(box.run([...wrapper, ...box.cli(args)]));
    if (/^No/.test(run().stdout) !== name.endsWith("no hit")) {
      throw new Error(`${name}: wrong answer`);
    }
    const pairs = Array.from(
      { length: Math.ceil(rounds / 4) },
      (): [number, number] => [run().ms, floor(box).ms],
    );
    report(name, timingOf(pairs).ratio, "x floor", 10);
    report(name, peakMegabytes(box, run), "MB", 150);
  }
  report(
    "prune of them all",
    succeeded(box.capture(["prune", "--older-than", "1s"])).ms,
    "ms",
    10_000,
  );
}

function importing(box: Sandbox): void {
  const figures = measureImport(box);
  report(
    "import of 500 MB",
    1000 / figures.megabytesPerSecond,
    "ms/MB",
    20,
    `${figures.megabytesPerSecond} MB/s`,
  );
  report("import of 500 MB", figures.peakMegabytes, "MB", 200);
}

async function page(box: Sandbox): Promise<void> {
  const { writeMs, megabytes, usableMs, searchMs } = await measurePage(box, Math.ceil(rounds / 4));
  report("view of 2000: written", writeMs, "ms", 3000, `${megabytes} MB`);
  report("view of 2000: usable", usableMs, "ms", 2000);
  report("view of 2000: slowest search", searchMs, "ms", 100);
}

async function sharing(team: Team): Promise<void> {
  const figures = await measureSharing(team, rounds);
  report(
    "first push of 10000",
    figures.firstPushMs,
    "ms",
    30_000,
    `first pull: ${Math.round(figures.firstPullMs)} ms`,
  );
  for (const [name, { ms, gitMs, floorMs }] of Object.entries(figures.oneMore)) {
    const detail = `${Math.round(ms)} ms; git ${Math.round(gitMs)} ms, floor ${
      Math.round(floorMs)
    } ms`;
    report(`${name} of one more`, (ms - floorMs) / gitMs, "x git", 3, detail);
  }
  report("push of one more", figures.sentKilobytes, "KB", 100);
  report("start with nothing new", figures.startRatio, "x no sync", GROWTH_TARGET);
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
const node24 = newer("node");
const SETUPS: Record<string, SandboxOptions | undefined> = {
  node: { runtime: "node" },
  node24: node24 ? { runtime: "node", programs: { node: node24 } } : undefined,
  deno: { runtime: "deno" },
};
for (const name of values.runtime ? [values.runtime] : Object.keys(SETUPS)) {
  if (!(name in SETUPS)) throw new Error(`--runtime takes ${Object.keys(SETUPS).join(", ")}`);
  const setup = SETUPS[name];
  if (!setup) {
    console.log(`\n${name} is left out, because ${NO_TOOLS}`);
    continue;
  }
  await inSandbox(setup, async (box) => {
    console.log(`\n${box.runtime} ${/[\d.]+/.exec(box.run([box.runtime, "--version"]).stdout)}`);
    const base = prepare(box, 1000);
    const parts: Record<string, () => Promise<void>> = {
      speed: () => speed(base),
      episode: () => inSandbox(setup, (other) => longEpisode(prepare(other, 1000))),
      thread: () =>
        inSandbox(setup, (short) => inSandbox(setup, (long) => longThread(short, long))),
      transcript: () => hugeTranscript(base),
      history: () => inSandbox(setup, (other) => longHistory(base, other)),
      files: () => inSandbox(setup, (other) => manyFiles(base, other)),
      questions: () => inSandbox(setup, questions),
      page: () => inSandbox(setup, page),
      sharing: () => inTeam(setup, sharing),
      import: () => inSandbox(setup, importing),
    };
    for (const part of values.only ?? Object.keys(parts)) {
      if (!Object.hasOwn(parts, part)) {
        throw new Error(`--only takes ${Object.keys(parts).join(", ")}`);
      }
      await parts[part]();
    }
  });
}
