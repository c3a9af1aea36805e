import type { Failure } from "../budget/budget.ts";
import { endFailures } from "../episode/end_steps.ts";
import type { Episode } from "../episode/episode.ts";
import type { Observer } from "../episode/phase.ts";
import type { Timing } from "../episode/records.ts";
import { remembered } from "../support/iterables.ts";
import { type Moment, MOMENTS, type Provider, PROVIDERS, TIMEOUTS } from "../timeouts.ts";

/** How one hook has done. Times run from the start of its process to its last record. */
export interface HookStats {
  provider: Provider;
  event: string;
  count: number;
  medianMs: number;
  p95Ms: number;
  worstMs: number;
  /** The budget of the latest run. */
  budgetMs: number;
  failures: { step: string; kind: Failure["kind"]; count: number }[];
  /** At how many prompts it quoted earlier work, and only named some. Absent if at none. */
  recall?: { quoted: number; named: number };
}

const RUNS: Record<
  Moment,
  (episode: Episode, observer: Observer) => { timings: Timing[]; failures: Failure[] }
> = {
  start: ({ starts }) => ({ timings: starts, failures: [] }),
  prompt: ({ prompts }) => ({ timings: prompts, failures: [] }),
  turn: ({ turnEnds }) => ({ timings: turnEnds, failures: [] }),
  compact: ({ compactions }) => ({
    timings: compactions,
    failures: compactions.flatMap(({ failures }) => failures),
  }),
  end: (episode, observer) => ({
    timings: episode.sealed ? [episode.sealed] : [],
    failures: endFailures(episode, observer),
  }),
};

interface Tally {
  times: number[];
  budgetMs?: number;
  failures: HookStats["failures"];
  recall?: HookStats["recall"];
}

/** Sums up the hooks' runs. `episodes` must come newest first. */
export function hookStats(episodes: Iterable<Episode>, observer: Observer): HookStats[] {
  const tallies = new Map<string, Tally>();
  for (const episode of episodes) {
    if (episode.opened.imported || episode.opened.pulled) continue;
    for (const moment of MOMENTS) {
      const key = `${episode.opened.provider} ${moment}`;
      const tally = remembered(tallies, key, (): Tally => ({ times: [], failures: [] }));
      const { timings, failures } = RUNS[moment](episode, observer);
      for (const { ms } of timings) tally.times.push(ms);
      tally.budgetMs ??= timings.at(-1)?.budgetMs ??
        (failures.length ? episode.ended?.budgetMs : undefined);
      for (const { episodes } of moment === "prompt" ? episode.recalls : []) {
        tally.recall ??= { quoted: 0, named: 0 };
        tally.recall[episodes.some(({ turns }) => turns) ? "quoted" : "named"]++;
      }
      for (const { step, kind } of failures) {
        const known = tally.failures.find((each) => each.step === step && each.kind === kind);
        if (known) known.count++;
        else tally.failures.push({ step, kind, count: 1 });
      }
    }
  }
  return PROVIDERS.flatMap((provider) =>
    MOMENTS.flatMap((moment) => {
      const { times = [], budgetMs, failures = [], recall } =
        tallies.get(`${provider} ${moment}`) ?? {};
      if (budgetMs === undefined) return [];
      times.sort((a, b) => a - b);
      const rank = (fraction: number) => times[Math.ceil(times.length * fraction) - 1] ?? 0;
      const { event } = TIMEOUTS[provider][moment];
      return {
        provider,
        event,
        count: times.length,
        medianMs: rank(0.5),
        p95Ms: rank(0.95),
        worstMs: rank(1),
        budgetMs,
        failures,
        ...recall && { recall },
      };
    })
  );
}
