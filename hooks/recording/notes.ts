import type { Episode } from "../episode/episode.ts";
import { type Thread, threadKey } from "../episode/thread.ts";
import { callingSessions } from "../providers/caller.ts";
import { NO_TRANSCRIPT } from "../providers/transcript/turns.ts";
import { storedWhole } from "../redaction/stored_text.ts";
import {
  appendNote,
  createEpisode,
  draftEpisode,
  episodesOf,
  latestEpisode,
  settle,
  type Workspace,
} from "../store/mod.ts";
import { now } from "../support/time.ts";
import { deriveContinuation } from "./continuation/derive.ts";

/** Leaves a note for the next session on `thread`, and gives the episode that holds it. */
export function addNote(workspace: Workspace, thread: Thread, raw: string): Episode {
  const episode = callersEpisode(workspace) ?? latestOn(workspace, thread) ??
    episodeForNote(workspace, thread);
  const { text } = storedWhole(raw);
  appendNote(workspace.store, episode, { type: "note", at: now(workspace.clock), text, ...thread });
  return episode;
}

/** Finds the open episode of the session whose model is running this command. */
function callersEpisode({ store, env }: Workspace): Episode | undefined {
  return callingSessions(env)
    .map((session) => latestEpisode(store, session))
    .find((episode) => episode && !episode.ended);
}

function latestOn({ store }: Workspace, thread: Thread): Episode | undefined {
  for (const episode of episodesOf(store)) {
    if (threadKey(episode) === threadKey(thread)) return episode;
  }
}

/** Makes a closed, empty episode to hold a note that is left where no session has been. */
function episodeForNote(workspace: Workspace, thread: Thread): Episode {
  const { store, clock, pid } = workspace;
  const at = now(clock);
  const session = { provider: "manual", session: `${at}-${pid}` };
  const episode = draftEpisode(store, { type: "opened", at, ...session, ...thread });
  createEpisode(store, episode);
  store.append(episode, [{
    type: "ended",
    at,
    outcome: "ended",
    reason: "note",
    pid,
    budgetMs: 0,
  }]);
  store.append(episode, deriveContinuation(workspace, episode, NO_TRANSCRIPT));
  settle(store, episode);
  return episode;
}
