// Keeps the person's statements in the word index, each whole in a key that begins with its time. So
// they are deleted, checked and rebuilt with the other words, and need no index of their own.

import { teammateOf } from "../../episode/author.ts";
import type { Episode } from "../../episode/episode.ts";
import { firstEpisodeId, shortId } from "../../episode/ids.ts";
import type { Turn } from "../../providers/transcript/turns.ts";
import { type IndexEntry, STATEMENT_KEY, WEIGHT_BITS, type WordIndex } from "../../store/mod.ts";
import { shortHash } from "../../support/hash.ts";
import { remembered } from "../../support/iterables.ts";
import { isoTime } from "../../support/time.ts";
import type { Said } from "./repetition.ts";
import { statementsIn } from "./statements.ts";

/** A longer prompt that comes again word for word was pasted from a template. */
const LONGEST_RETYPED = 280;
/** These bound the cost of finding the rules. People make about one statement in three sessions. */
const LATEST_STATEMENTS = 500;
const MONTHS = 36;

export interface Indexed extends Said {
  /** It stays the same when the turn is read anew or reaches another clone. */
  id: string;
  entry: IndexEntry;
}

export function statementKeys(episode: Episode, turns: Turn[]): string[] {
  const { opened, headless, continuation } = episode;
  // A script repeats its prompt without anyone typing it.
  if (teammateOf(opened) || headless) return [];
  const session = firstEpisodeId(opened);
  return turns.flatMap(({ at, said }) =>
    said.filter(({ kind }) => kind !== "choice").flatMap(({ text: prompt }) =>
      statementsIn(prompt).map((statement) => {
        // A removed rule's ids are kept for good, so they have too few bits of its text to tell it.
        const id = shortId(shortHash(session, shortHash(statement.text).slice(0, 3)));
        const work = [continuation?.continues ?? session];
        if (prompt.length > LONGEST_RETYPED) work.push(shortHash(prompt));
        return `${STATEMENT_KEY}${at} ${JSON.stringify({ ...statement, id, work })}`;
      })
    )
  );
}

/** Gives the latest statements, the oldest first. */
export function statementsOf(index: WordIndex, nowMs: number): Indexed[] {
  const found = new Map<string, Indexed>();
  const entries = new Map<number, IndexEntry | false>();
  const currentEntry = (turn: number) =>
    remembered(entries, turn, () => {
      const entry = index.entry(index.episodeOf(turn).episode);
      return index.isCurrent(entry) && entry;
    });
  const today = new Date(nowMs);
  // Another machine's clock may be in the next month already.
  for (let age = -1; age < MONTHS && found.size < LATEST_STATEMENTS; age++) {
    const month = isoTime(Date.UTC(today.getUTCFullYear(), today.getUTCMonth() - age)).slice(0, 7);
    const newestFirst = index.lookUp(STATEMENT_KEY + month).sort((a, b) => a.key < b.key ? 1 : -1);
    for (const { key, firstTurn, read } of newestFirst) {
      const entry = found.size < LATEST_STATEMENTS &&
        Array.from(read(), (posting) => currentEntry(firstTurn + (posting >>> WEIGHT_BITS))).find(
          Boolean,
        );
      if (!entry) continue;
      const start = key.indexOf("{");
      const ms = Date.parse(key.slice(STATEMENT_KEY.length, start - 1));
      found.set(key, { ...JSON.parse(key.slice(start)), ms, entry });
    }
  }
  return [...found.values()].reverse();
}
