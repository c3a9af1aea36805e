// A rewind may reach back past a resume, to turns that an earlier episode has already stored.

import type { Episode } from "../episode/episode.ts";
import type { Transcript, Turn } from "../providers/transcript/turns.ts";
import { resumedEpisodes, withheldBefore, type Workspace } from "../store/mod.ts";
import { deriveContinuation } from "./continuation/derive.ts";

/** Gives a new continuation to each earlier episode of the session that has lost turns. */
export function correctRewoundEpisodes(
  workspace: Workspace,
  episode: Episode,
  transcript: Transcript,
): void {
  // From the end of a transcript alone, the kept turns could not be told again.
  if (transcript.rewound.length === 0 || transcript.truncated) return;
  const { store } = workspace;
  let { turns, rewound } = transcript;
  for (const { id, opened } of resumedEpisodes(store, episode)) {
    const asSeenThen = (turn: Turn) => ({
      ...turn,
      isEarlier: Boolean(opened.transcriptOffset) && (turn.lastAt ?? turn.at ?? "") < opened.at,
    });
    turns = turns.filter(({ isEarlier }) => isEarlier).map(asSeenThen);
    // A stretch that the client erased may span several episodes.
    rewound = rewound.filter(({ isEarlier, said }) => isEarlier || !said.length).map(asSeenThen);
    if ((withheldBefore(store, opened) ?? "") > opened.at) return;
    const earlier = rewound.some(({ isEarlier }) => !isEarlier) ? store.read(id) : undefined;
    if (!earlier?.continuation || !earlier.turns) continue;
    const [kept, continuation] = deriveContinuation(workspace, earlier, {
      ...transcript,
      turns,
      rewound,
    });
    if (kept.turns.length >= earlier.turns.length) continue;
    // The usage was spent and the files were changed all the same, and the index lists the episode by its weight and time.
    const { model, tokens, files, fileCount, commits, commitCount, weight, lastActiveAt } =
      earlier.continuation;
    const unchanged = {
      model,
      tokens,
      files,
      fileCount,
      commits,
      commitCount,
      weight,
      lastActiveAt,
    };
    store.append(earlier, [kept, { ...continuation, ...unchanged }]);
  }
}
