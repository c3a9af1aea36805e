// Any hook may be the first that a session fires, so each can open its episode.

import { identifyClient } from "../episodes/client.ts";
import type { Episode } from "../episodes/episode.ts";
import type { Context } from "../episodes/records.ts";
import { draftEpisode, openEpisode } from "../episodes/sessions.ts";
import { withholdBefore } from "../episodes/withheld.ts";
import { fileSize } from "../support/files.ts";
import type { Hook } from "./hook.ts";
import { leaveTrail } from "./whereabouts.ts";

/** Whether this event is part of `episode`: it is open, or its end overtook this hook. */
export function belongsTo(hook: Hook, episode: Episode | undefined): episode is Episode {
  if (!episode?.ended) return episode !== undefined;
  return episode.ended.outcome === "ended" && hook.beganAt < episode.ended.at;
}

/** The episode that this event would open, after `previous`. Nothing is written. */
export function draftFor(hook: Hook, previous: Episode | undefined, context: Context): Episode {
  const { provider, session, clientPid, transcript, occasion } = hook.event;
  const hasPast = previous !== undefined || occasion === "resume" || occasion === "fork";
  return draftEpisode(hook.store, {
    type: "opened",
    at: hook.beganAt,
    provider,
    session,
    previous: previous?.id,
    client: identifyClient(clientPid),
    transcriptOffset: hasPast ? fileSize(transcript) : undefined,
    ...context,
  });
}

export function open(hook: Hook, draft: Episode): Episode {
  const previous = hook.store.read(draft.opened.previous, { skipPrompts: true });
  if (previous?.textOff && !draft.textOff) withholdBefore(hook.store, draft, draft.opened.at);
  openEpisode(hook.store, draft);
  leaveTrail(hook);
  return draft;
}
