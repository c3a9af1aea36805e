// Decides, without reading its transcript, which parts of a past session may be imported.

import type { Episode } from "../../episode/episode.ts";
import { firstEpisodeId, shortId } from "../../episode/ids.ts";
import { actionOn } from "../../episode/phase.ts";
import { closedSpans, type Withheld } from "../../episode/withholding/marks.ts";
import { SETUPS } from "../../providers/setup.ts";
import { sessionEpisodes, withheldOf, type Workspace } from "../../store/mod.ts";
import { EARLIEST, HOUR_MS, isoTime, later, MINUTE_MS } from "../../support/time.ts";
import { beginningOf } from "../ingest/ingest.ts";
import type { Mark } from "../ingest/reader.ts";
import type { PastSession } from "./past_sessions.ts";

/** A session that is silent for less than this is probably between two turns. */
const QUIET_MS = 2 * MINUTE_MS;
/** A client that crashes leaves its mark behind, so the mark counts only for this long. */
const MARK_LASTS_MS = 12 * HOUR_MS;

/** A part of a session that no episode holds. */
export interface Gap {
  from: Mark;
  until?: Mark;
  /** The id of the episode that it resumes. */
  previous?: string;
  /** No episode of the session comes after it, so a resume goes on from it. */
  isLast?: boolean;
}

export interface Verdict {
  gaps: Gap[];
  /** Why the session is skipped if those hold nothing, unless it is only that. */
  reason?: string;
}

/** Whoever names a file knows best whether its client is done with it. */
export function verdictOn(workspace: Workspace, session: PastSession, isNamed = false): Verdict {
  const { store } = workspace;
  const episodes = sessionEpisodes(store, firstEpisodeId(session), { conversation: "latest" });
  const withheld = withheldOf(workspace, session);
  const gaps: Gap[] = [];
  let from: Mark = { offset: 0, at: EARLIEST };
  for (const episode of episodes) {
    // The hooks take up a resumed session where it stands, and never read what it did without them.
    const until = beginningOf(episode.opened, session.latest.path);
    const isEmpty = from.at >= until.at ||
      (from.offset !== undefined && from.offset === until.offset);
    if (!isEmpty) gaps.push({ from, until });
    if (actionOn(episode, "recovery") !== "none") {
      return { gaps, reason: `its session is live, as episode ${shortId(episode.id)}` };
    }
    const end = endOf(episode);
    if (end.at >= from.at) from = end;
  }
  const latest = episodes.at(-1);
  const reason = latest
    ? `it is already ${latest.opened.imported ? "imported" : "recorded"}, as episode ${
      shortId(latest.id)
    }`
    : whyWithheld(withheld);
  const [firstAt, lastAt] = [
    isoTime(session.parts[0].firstMessage?.ms ?? 0),
    isoTime(session.latest.lastMs),
  ];
  const holdsPrompt = ({ until }: Gap) => !until || firstAt <= until.at;
  const isWithheld = closedSpans(withheld)
    .some((span) => span.from <= later(from.at, firstAt) && lastAt < span.until);
  if (lastAt <= from.at || isWithheld) return { gaps: gaps.filter(holdsPrompt), reason };
  if (!isNamed && mayBeLive(workspace, session)) {
    return {
      gaps: gaps.filter(holdsPrompt),
      reason: "its session may be live; try again later, or name the file",
    };
  }
  return {
    gaps: [...gaps.filter(holdsPrompt), { from, previous: latest?.id, isLast: true }],
    reason,
  };
}

function whyWithheld({ forgotten, pruned, unrecorded, unread }: Withheld): string | undefined {
  if (forgotten.length > 0) return "its session was forgotten";
  if (pruned.length > 0) return "its session was pruned";
  if (unrecorded.length > 0) return "recording was off during its session";
  if (unread.length > 0) return "it was deleted, or only repeats another session";
}

/** Tells where an episode ends in its transcript. Of a pulled one, and one from 0.3.4, only the time is known. */
function endOf(episode: Episode): Mark {
  const { cursor } = episode;
  return cursor
    ? { offset: cursor.offset, check: cursor.check, at: cursor.lastAt }
    : { at: later(episode.lastSeenAt, episode.continuation?.lastActiveAt) };
}

function mayBeLive(workspace: Workspace, { provider, session, latest }: PastSession): boolean {
  const silentMs = Math.abs(workspace.clock() - latest.lastMs);
  if (silentMs < QUIET_MS && !latest.hasQuit) return true;
  return silentMs < MARK_LASTS_MS &&
    SETUPS[provider].archive.isInUse(session, latest.path, workspace);
}
