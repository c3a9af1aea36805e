// Decides, without reading its transcript, which parts of a past session may be imported.

import type { Episode } from "../../episode/episode.ts";
import { firstEpisodeId, gapEpisodeId, nextEpisodeId, shortId } from "../../episode/ids.ts";
import { actionOn } from "../../episode/phase.ts";
import { SETUPS } from "../../providers/setup.ts";
import { deletionCause, type Store, type Workspace } from "../../store/mod.ts";
import { HOUR_MS, later, MINUTE_MS } from "../../support/time.ts";
import { beginningOf } from "../ingest/ingest.ts";
import { EARLIEST, type Mark } from "../ingest/reader.ts";
import type { PastSession } from "./past_sessions.ts";

/** A session that is silent for less than this is probably between two turns. */
const QUIET_MS = 2 * MINUTE_MS;
/** A client that crashes leaves its mark behind, so the mark counts only for this long. */
const MARK_LASTS_MS = 12 * HOUR_MS;

/** A part of a session that no episode holds, and the id that its episode would get. */
export interface Gap {
  id: string;
  from: Mark;
  until?: Mark;
  /** The id of the episode that it resumes. One that lies before another episode has none. */
  previous?: string;
  /** No episode of the session comes after it. */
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
  const cause = deletionCause(store, session);
  const episodes = episodesOfSession(store, session);
  const latest = episodes.at(-1);
  if (cause) {
    return { gaps: [], reason: `its session was ${cause === "prune" ? "pruned" : "forgotten"}` };
  }
  const gaps = episodes.flatMap((each, place) =>
    gapBefore(store, session, each, episodes[place - 1])
  );
  if (latest && actionOn(latest, "recovery") !== "none") {
    return { gaps, reason: `its session is live, as episode ${shortId(latest.id)}` };
  }
  const reason = latest &&
    `it is already ${latest.opened.imported ? "imported" : "recorded"}, as episode ${
      shortId(latest.id)
    }`;
  const from = endOf(store, latest);
  if (latest?.opened.pulled || session.latest.lastMs <= Date.parse(from.at)) {
    return { gaps, reason };
  }
  if (!isNamed && mayBeLive(workspace, session)) {
    return { gaps, reason: "its session may be live; try again later, or name the file" };
  }
  const id = latest ? nextEpisodeId(latest.id) : firstEpisodeId(session);
  return { gaps: [...gaps, { id, from, previous: latest?.id, isLast: true }], reason };
}

/** Gives the session's episodes in order. */
function episodesOfSession(store: Store, session: PastSession): Episode[] {
  const episodes: Episode[] = [];
  for (let id = firstEpisodeId(session);; id = nextEpisodeId(id)) {
    const episode = store.read(id, { conversation: "prompts" });
    if (!episode) return episodes;
    episodes.push(episode);
  }
}

/** The hooks take up a resumed session where it stands, and never read what it did without them. */
function gapBefore(store: Store, session: PastSession, episode: Episode, before?: Episode): Gap[] {
  const { opened } = episode;
  const id = gapEpisodeId(episode.id);
  const isUnknown = opened.imported || opened.pulled || before?.opened.pulled ||
    (before && actionOn(before, "recovery") !== "none");
  if (isUnknown || store.read(id, { conversation: "none" })) return [];
  const [from, until] = [endOf(store, before), beginningOf(opened, session.latest.path)];
  const isEmpty = from.at >= until.at ||
    (from.offset !== undefined && from.offset === until.offset);
  return isEmpty ? [] : [{ id, from, until }];
}

/** Tells where an episode ends in its transcript. Releases up to 0.3.4 stored only times. */
function endOf(store: Store, episode: Episode | undefined): Mark {
  if (!episode) return { offset: 0, at: EARLIEST };
  const { cursor } = store.read(episode.id, { conversation: "latest" }) ?? episode;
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
