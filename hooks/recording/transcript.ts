// Reads an episode's part of its client's transcript, less anything that is withheld.

import type { Deadline } from "../budget/deadline.ts";
import type { Episode } from "../episode/episode.ts";
import {
  NO_TRANSCRIPT,
  readFinalTranscript,
  readTranscript,
  type Transcript,
  type TranscriptSource,
} from "../providers/transcripts.ts";
import { type Store, withheldBefore } from "../store/mod.ts";
import { isProvider } from "../timeouts.ts";

/** Reads the transcript as it is now. */
export function currentTranscript(store: Store, episode: Episode, deadline: Deadline): Transcript {
  const source = sourceOf(store, episode);
  return source ? readTranscript(source, deadline) : NO_TRANSCRIPT;
}

/** Reads the transcript, after giving a client that is quitting a moment to finish it. */
export async function finalTranscript(
  store: Store,
  episode: Episode,
  deadline: Deadline,
): Promise<Transcript> {
  const source = sourceOf(store, episode);
  return source ? await readFinalTranscript(source, deadline) : NO_TRANSCRIPT;
}

function sourceOf(store: Store, { opened, transcript }: Episode): TranscriptSource | undefined {
  const { provider, transcriptOffset: offset = 0, at: startedAt } = opened;
  if (!isProvider(provider)) return undefined;
  return { provider, path: transcript, offset, earliest: withheldBefore(store, opened), startedAt };
}
