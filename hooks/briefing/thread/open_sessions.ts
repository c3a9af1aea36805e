// People leave sessions open for days. One that has gone quiet hands its work on, like a closed one.

import type { Deadline } from "../../budget/deadline.ts";
import type { Episode } from "../../episode/episode.ts";
import { PROTOCOLS } from "../../providers/runtime.ts";
import { workSoFar } from "../../recording/catch_up.ts";
import type { Workspace } from "../../store/mod.ts";
import { type Clock, later, MINUTE_MS, msSince } from "../../support/time.ts";
import { isProvider } from "../../timeouts.ts";

const QUIET_AFTER_MS = 15 * MINUTE_MS;
/** Each costs the reading of its latest turns. */
const MAX_SUMMARISED = 8;

/** Gives the open ones among `episodes`, the latest first, their work so far. */
export function withWorkSoFar(
  workspace: Workspace,
  episodes: Episode[],
  deadline: Deadline,
): Episode[] {
  let left = MAX_SUMMARISED;
  return episodes.map((episode) =>
    episode.ended || left-- <= 0 || deadline.remainingMs <= 0
      ? episode
      : workSoFar(workspace, episode, deadline)
  );
}

export function lastActiveAt({ lastSeenAt, continuation }: Episode): string {
  return later(lastSeenAt, continuation?.lastActiveAt);
}

/** Whether someone is probably still at work in an episode, so that its work is not to be taken up. */
export function isAtWork(episode: Episode, clock: Clock): boolean {
  const { ended, opened: { provider }, cursor, continuation } = episode;
  if (ended || msSince(lastActiveAt(episode), clock) > QUIET_AFTER_MS) return false;
  // A person whose model has hit its limit goes to another client at once.
  if (continuation?.lastOutcome === "refused") return false;
  // Between turns, a session whose client reports its end late may have been quit.
  if (!isProvider(provider) || !PROTOCOLS[provider].endsLate) return true;
  return Boolean(cursor?.progress.busy) ||
    (continuation?.lastOutcome === "unknown" && continuation.transcript.status === "read");
}
