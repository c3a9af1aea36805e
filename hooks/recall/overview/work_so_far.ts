import { withContinuation } from "../../briefing/select.ts";
import { Deadline } from "../../budget/deadline.ts";
import type { Episode, EpisodeWithContinuation } from "../../episode/episode.ts";
import type { Workspace } from "../../store/mod.ts";

/** An episode that is open, or was killed, has only its prompts. Its transcript tells the rest. */
export function workSoFar(workspace: Workspace, episode: Episode): EpisodeWithContinuation {
  const { continuation } = episode;
  return continuation
    ? { ...episode, continuation }
    : withContinuation(workspace, episode, new Deadline(Infinity)).episode;
}
