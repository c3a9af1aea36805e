// Finds what `forget --matching` deletes. It reads every journal and no index: a word that search
// would pass over, as in a turn that was rewound, has to go too.

import type { Episode, Note } from "../../episode/episode.ts";
import { withTexts } from "../../episode/withholding/texts.ts";
import { allEpisodes, type Workspace, writtenRecords } from "../../store/mod.ts";
import { withLatestTurns } from "../catch_up.ts";

/** These scripts put no spaces between words. */
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Hangul}";
const IN_WORD = `(?:(?![${UNSPACED}])[\\p{L}\\p{N}])`;

export interface Matches {
  episodes: Episode[];
  /** Each comes with the episode that holds it. */
  notes: [Note, Episode][];
}

/** Finds the episodes and notes that have all of `words`, whole and in any case. */
export function matchesOf(workspace: Workspace, words: string[]): Matches {
  const patterns = words.map(patternOf);
  const hasAll = (text: string) => patterns.every((pattern) => pattern.test(text.normalize()));
  const matches: Matches = { episodes: [], notes: [] };
  const { store } = withLatestTurns(workspace);
  for (const episode of allEpisodes(store)) {
    // A continuation only quotes turns, and perhaps another episode's. Release 0.1.0 stored no turns.
    const skipped = episode.turns.length > 0 ? ["note", "continuation"] : ["note"];
    const records = [...writtenRecords(store, episode.id), ...store.unsaved.get(episode.id) ?? []];
    const texts: string[] = [];
    withTexts(records.filter(({ type }) => !skipped.includes(type)), (text) => {
      texts.push(text);
      return text;
    });
    if (hasAll(texts.join("\n"))) matches.episodes.push(episode);
    for (const note of episode.notes) if (hasAll(note.text)) matches.notes.push([note, episode]);
  }
  matches.episodes.sort((a, b) => b.opened.at.localeCompare(a.opened.at));
  return matches;
}

function patternOf(word: string): RegExp {
  const text = word.normalize();
  const edge = (character: string | undefined, guard: string) =>
    new RegExp(IN_WORD, "u").test(character ?? "") ? guard : "";
  return new RegExp(
    edge([...text][0], `(?<!${IN_WORD})`) + text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&") +
      edge([...text].at(-1), `(?!${IN_WORD})`),
    "iu",
  );
}
