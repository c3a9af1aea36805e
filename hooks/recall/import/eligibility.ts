// Decides, without reading its transcript, whether a past session may be imported.

import type { Episode } from "../../episode/episode.ts";
import { shortId } from "../../episode/ids.ts";
import { ARCHIVES } from "../../providers/past/archives.ts";
import { deletionCause, latestEpisode, type Workspace } from "../../store/mod.ts";
import { HOUR_MS, MINUTE_MS } from "../../support/time.ts";
import { bytesOf, type PastSession } from "./past_sessions.ts";

/** A session that is silent for less than this is probably between two turns. */
const QUIET_MS = 2 * MINUTE_MS;
/** A client that crashes leaves its mark behind, so the mark counts only for this long. */
const MARK_LASTS_MS = 12 * HOUR_MS;

/** Either why a session is left alone, or the imported episode that it has gone on from, if any. */
export type Verdict = { reason: string } | { reason?: undefined; previous?: Episode };

/** Whoever names a file knows best whether its client is done with it. */
export function verdictOn(workspace: Workspace, session: PastSession, isNamed = false): Verdict {
  const { store } = workspace;
  const previous = latestEpisode(store, session, { conversation: "none" });
  if (previous && !previous.ended) {
    return { reason: `its session is live, as episode ${shortId(previous.id)}` };
  }
  const cause = deletionCause(store, session);
  if (cause) return { reason: `its session was ${cause === "prune" ? "pruned" : "forgotten"}` };
  if (previous && !hasGrown(session, previous)) return { reason: alreadyStored(previous) };
  if (!isNamed && mayBeLive(workspace, session)) {
    return { reason: "its session may be live; try again later, or name the file" };
  }
  return { previous };
}

export function alreadyStored({ id, opened }: Episode): string {
  return `it is already ${opened.imported ? "imported" : "recorded"}, as episode ${shortId(id)}`;
}

/** Once hooks have recorded a session, the rest of it is theirs. */
function hasGrown(session: PastSession, { opened, lastSeenAt }: Episode): boolean {
  return opened.imported !== undefined && opened.imported.bytes !== bytesOf(session) &&
    session.latest.lastMs > Date.parse(lastSeenAt);
}

function mayBeLive(workspace: Workspace, { provider, session, latest }: PastSession): boolean {
  const silentMs = Math.abs(workspace.clock() - latest.lastMs);
  if (silentMs < QUIET_MS && !latest.hasQuit) return true;
  return silentMs < MARK_LASTS_MS && ARCHIVES[provider].isInUse(session, latest.path, workspace);
}
