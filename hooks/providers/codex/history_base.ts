// A rewind in Codex begins a new rollout, which names the place in an older one where it sets off.

import { asNumber, asText } from "../../support/json.ts";
import type { Transcript, TranscriptSource, Turn } from "../transcript/turns.ts";

export interface HistoryBase {
  thread_id?: unknown;
  end_byte_offset?: unknown;
}

/** Puts the turns that were kept before those of `own`, and counts all that followed as rewound. */
export function withHistoryBase(
  own: Transcript,
  base: HistoryBase,
  source: TranscriptSource,
  read: (source: TranscriptSource) => Transcript,
): Transcript {
  const [id, offset] = [asText(base.thread_id), asNumber(base.end_byte_offset)];
  const paths = id ? source.earlierPaths() : [];
  const index = paths.findIndex((path) => path.endsWith(`${id}.jsonl`));
  const path = paths[index];
  if (path === undefined || offset === undefined) return own;

  const before = read({ ...source, path, offset, earlierPaths: () => paths.slice(index + 1) });
  const skipped = paths.slice(0, index).flatMap((path) =>
    read({ ...source, path, offset: 0, earlierPaths: () => [] }).turns
  );
  const isKept = ({ isEarlier }: Turn) => isEarlier;
  return {
    ...own,
    turns: [...before.turns.filter(isKept), ...own.turns],
    rewound: [
      ...before.rewound,
      ...before.turns.filter((turn) => !isKept(turn)),
      ...skipped,
    ].map((turn) => ({ ...turn, isEarlier: true })).concat(own.rewound),
  };
}
