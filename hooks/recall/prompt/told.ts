// What a session has in its context already: from its briefing and from earlier recalls.

import type { Episode } from "../../episode/episode.ts";
import type { RecordOf } from "../../episode/records.ts";
import { later } from "../../support/time.ts";

export interface Told {
  /** The episodes whose highlights it was given. */
  briefed: string[];
  /** The episodes that it has heard of in any way. */
  named: string[];
  recalled: RecordOf<"recalled">["episodes"];
  /** How many prompts came before this one. */
  promptCount: number;
}

export const NOTHING_TOLD: Told = { briefed: [], named: [], recalled: [], promptCount: 0 };

/** Takes the latest episodes of one session. A compaction leaves none of what came before it. */
export function toldTo(episodes: Episode[]): Told {
  const since = episodes.flatMap(({ compactions }) => compactions)
    .reduce((last, { at }) => later(last, at), "");
  const isKept = ({ at }: { at: string }) => at >= since;
  const briefings = episodes.flatMap(({ briefings }) => briefings).filter(isKept);
  const recalled = episodes.flatMap(({ recalls }) => recalls).filter(isKept)
    .flatMap(({ episodes }) => episodes);
  const briefed = briefings.flatMap(({ quoted = [] }) => quoted);
  return {
    briefed,
    named: [
      ...briefed,
      ...briefings.flatMap(({ from, named = [] }) => from ? [from, ...named] : named),
      ...recalled.map(({ id }) => id),
    ],
    recalled,
    promptCount: episodes.flatMap(({ prompts }) => prompts).filter(isKept).length - 1,
  };
}
