// Makes one segment of several, or of one that is to lose some episodes.

import { type Contents, type IndexEntry, MAX_WEIGHT, WEIGHT_BITS } from "./segment.ts";

/** A key that only the other entries have is left out. */
export function merged(sources: Contents[], isKept: (entry: IndexEntry) => boolean): Contents {
  const entries: IndexEntry[] = [];
  let turnCount = 0;
  const readers = sources.map((source) => {
    const newTurns: number[] = [];
    for (const entry of source.entries) {
      const stays = isKept(entry) && entries.push(entry);
      for (let turn = 0; turn < entry.turnCount; turn++) newTurns.push(stays ? turnCount++ : -1);
    }
    return { ...source, newTurns, place: 0 };
  });

  const postings = new Uint32Array(sources.reduce((sum, each) => sum + each.postings.length, 0));
  const [keys, starts]: [string[], number[]] = [[], [0]];
  for (let length = 0;;) {
    let least: string | undefined;
    for (const { keys, place } of readers) {
      if (place < keys.length && (least === undefined || keys[place]! < least)) least = keys[place];
    }
    if (least === undefined) {
      return { entries, keys, starts, postings: postings.subarray(0, length) };
    }
    for (const reader of readers) {
      if (reader.keys[reader.place] !== least) continue;
      const end = reader.starts[reader.place + 1]!;
      for (let at = reader.starts[reader.place++]!; at < end; at++) {
        const posting = reader.postings[at]!;
        const turn = reader.newTurns[posting >>> WEIGHT_BITS]!;
        if (turn >= 0) postings[length++] = turn << WEIGHT_BITS | posting & MAX_WEIGHT;
      }
    }
    if (length === starts[keys.length]) continue;
    keys.push(least);
    starts.push(length);
  }
}
