// Puts events in order by the store's steady clock, since a machine's own may be set back.

import { overlaps, type Period } from "../support/time.ts";
import type { Episode } from "./episode.ts";
import type { RecordOf } from "./records.ts";

/** Gives the steady time of a moment in an episode. Release 0.1.0 had only the wall clock. */
export function steadyTime({ opened }: Episode, at: string): number {
  const openedMs = Date.parse(opened.at);
  return (opened.steadyMs ?? openedMs) + Math.max(0, Date.parse(at) - openedMs);
}

/** An episode counts from its last prompt or answer. Its window may stay open long after that. */
export function orderOf(episode: Episode): number {
  return steadyTime(episode, episode.continuation?.lastActiveAt ?? episode.lastSeenAt);
}

export function orderOfNote({ steadyMs, at }: RecordOf<"note">): number {
  return steadyMs ?? Date.parse(at);
}

/** Whether an episode began, or had a prompt, a turn or a note, in the period. An idle one was not active. */
export function wasActiveIn(episode: Episode, period: Period): boolean {
  const { opened, prompts, turnEnds, notes, turns, continuation } = episode;
  const times: { at: string; lastAt?: string }[] = [
    opened,
    ...prompts,
    ...turnEnds,
    ...notes,
    ...turns,
  ];
  if (continuation) times.push({ at: continuation.lastActiveAt });
  return times.some(({ at, lastAt = at }) =>
    at && overlaps(period, Date.parse(at), Date.parse(lastAt))
  );
}
