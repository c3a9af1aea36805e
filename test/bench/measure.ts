import { existsSync } from "node:fs";
import { LAUNCHERS } from "../../hooks/platform/runtime.ts";
import { shellQuote } from "../../hooks/platform/shell.ts";
import type { Moment } from "../../mod.ts";
import type { Result } from "../support/processes.ts";
import { type Sandbox, succeeded } from "../support/sandbox.ts";
import { briefingIn } from "../support/session.ts";
import { PROMPT, touchFiles } from "./workload.ts";

const GNU_TIME = "/usr/bin/time";
const ORDER: Moment[] = ["start", "prompt", "compact", "end"];

export type PerHook<T> = Record<Moment, T>;

export interface Subject {
  box: Sandbox;
  transcript: string;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** A script that only reads its input, started as the hooks are. */
export function floor(box: Sandbox, wrapper: string[] = []): Result {
  const script = box.path("../floor.cjs");
  if (!existsSync(script)) box.write(script, 'require("node:fs").readFileSync(0);\n');
  const command = `exec ${LAUNCHERS[box.runtime]} ${shellQuote(script)}`;
  return succeeded(box.run([...wrapper, "/bin/sh", "-c", command], { input: "{}" }));
}

/** Plays one session, and hands each hook to `measure`, which runs it exactly once. */
async function playSession<T>(
  { box, transcript }: Subject,
  measure: (run: (wrapper?: string[]) => Result, moment: Moment) => T,
): Promise<PerHook<T>> {
  const session = box.session();
  const entries = ORDER.map((moment) => {
    if (moment === "compact") touchFiles(box);
    const run = (wrapper?: string[]) => {
      const result = session.hook(moment, { prompt: PROMPT, transcript_path: transcript }, {
        wrapper,
      });
      if (moment === "start" && !briefingIn(result)) throw new Error("The start gave no briefing");
      return result;
    };
    return [moment, measure(run, moment)];
  });
  await session.crash();
  return Object.fromEntries(entries);
}

export interface Timing {
  ms: number;
  floorMs: number;
  /** The median of each run's time over that of the floor run beside it. */
  ratio: number;
}

/** Times each subject's hooks in turn, so that a change in the machine's speed hits all alike. */
export async function timeHooks(subjects: Subject[], rounds: number): Promise<PerHook<Timing>[]> {
  const samples = subjects.map((): PerHook<[number, number]>[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, subject] of subjects.entries()) {
      samples[index]?.push(
        await playSession(subject, (run): [number, number] => {
          if (round % 2 === 0) return [run().ms, floor(subject.box).ms];
          const floorMs = floor(subject.box).ms;
          return [run().ms, floorMs];
        }),
      );
    }
  }
  for (const { box } of subjects) {
    const failures = box.log("--limit", `${rounds}`).flatMap((episode) => episode.failures);
    if (failures.length > 0) throw new Error(`A step was not done: ${JSON.stringify(failures[0])}`);
  }
  return samples.map((pairs) =>
    Object.fromEntries(
      ORDER.map((moment) => [moment, timingOf(pairs.map((pair) => pair[moment]))]),
    ) as PerHook<Timing>
  );
}

export function timingOf(pairs: [ms: number, floorMs: number][]): Timing {
  return {
    ms: median(pairs.map(([ms]) => ms)),
    floorMs: median(pairs.map(([, floorMs]) => floorMs)),
    ratio: median(pairs.map(([ms, floorMs]) => ms / floorMs)),
  };
}

/** The most memory that a command's largest process held, in MB. It needs GNU time. */
export function peakMegabytes(box: Sandbox, run: (wrapper: string[]) => unknown): number {
  if (!existsSync(GNU_TIME)) throw new Error(`Measuring memory needs GNU time at ${GNU_TIME}`);
  run([GNU_TIME, "--quiet", "--format=%M", `--output=${box.path("../peak")}`]);
  return Math.round(Number(box.read("../peak")) / 1024);
}

export function hookMemory(subject: Subject): Promise<PerHook<number>> {
  return playSession(subject, (run) => peakMegabytes(subject.box, run));
}
