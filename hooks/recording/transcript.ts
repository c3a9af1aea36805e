// Reads an episode's part of its client's transcript, less anything that is withheld.

import type { Deadline } from "../budget/deadline.ts";
import type { Episode } from "../episode/episode.ts";
import { READERS, readFinalTranscript } from "../providers/transcript/readers.ts";
import {
  NO_TRANSCRIPT,
  type Transcript,
  type TranscriptSource,
} from "../providers/transcript/turns.ts";
import { recordingSince, resumedEpisodes, type Store, withheldBefore } from "../store/mod.ts";
import { later } from "../support/time.ts";
import { isProvider, type Provider } from "../timeouts.ts";

/** Reads the transcript as it is now. */
export function currentTranscript(store: Store, episode: Episode, deadline: Deadline): Transcript {
  const source = sourceOf(store, episode);
  return source ? READERS[source.provider](source, deadline) : NO_TRANSCRIPT;
}

/** Reads the transcript, after giving a client that is quitting a moment to finish it. */
export async function finalTranscript(
  store: Store,
  episode: Episode,
  deadline: Deadline,
): Promise<Transcript> {
  const source = sourceOf(store, episode);
  return source ? await readFinalTranscript(source.provider, source, deadline) : NO_TRANSCRIPT;
}

function sourceOf(
  store: Store,
  episode: Episode,
): TranscriptSource & { provider: Provider } | undefined {
  const { opened, transcript, reopenedAt } = episode;
  const { provider, transcriptOffset, previous, at: startedAt } = opened;
  if (!isProvider(provider) || transcript === undefined) return undefined;
  const hasPast = previous !== undefined || transcriptOffset !== undefined;
  // The offset was taken in the file that the first hook named, and later hooks may name another.
  const offset = hasPast && opened.transcript !== transcript ? undefined : transcriptOffset ?? 0;
  const earlierPaths = () =>
    [...new Set(resumedEpisodes(store, episode).flatMap((each) => each.transcript ?? []))]
      .filter((path) => path !== transcript);
  const earliest = later(withheldBefore(store, opened) ?? "", unrecordedUntil(store, episode)) ||
    undefined;
  return { provider, path: transcript, offset, earliest, startedAt, reopenedAt, earlierPaths };
}

/** A session that was under way while recording was off has words from that time in its transcript. */
function unrecordedUntil(store: Store, { opened, starts }: Episode): string | undefined {
  const since = recordingSince(store);
  const isNew = starts.some(({ occasion }) => occasion === "new" || occasion === "clear");
  return isNew && since && opened.at >= since ? undefined : since;
}
