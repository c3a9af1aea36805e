// Finds what `forget --matching` deletes. It reads every journal and no index: a word that search
// would pass over, as in a turn that was rewound, has to go too.

import type { Episode } from "../../episode/episode.ts";
import { editedFiles } from "../../episode/stored_turns.ts";
import { withTexts } from "../../episode/withholding/texts.ts";
import { allEpisodes, type Workspace, writtenRecords } from "../../store/mod.ts";
import { withLatestTurns } from "../catch_up.ts";
import type { HeldNote } from "../notes.ts";

/** These scripts put no spaces between words. */
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Hangul}";
const IN_WORD = `(?:(?![${UNSPACED}])[\\p{L}\\p{N}])`;

export interface Matches {
  episodes: Episode[];
  notes: HeldNote[];
}

/** Finds the episodes and notes that have all of `words`, whole and in any case. */
export function matchesOf(workspace: Workspace, words: string[]): Matches {
  const patterns = words.map(patternOf);
  const hasAll = (text: string) => patterns.every((pattern) => pattern.test(text.normalize()));
  const matches: Matches = { episodes: [], notes: [] };
  const { store } = withLatestTurns(workspace);
  for (const episode of allEpisodes(store)) {
    // A continuation may quote another episode. Without a cursor, it alone has the tasks and summary.
    const skipped = episode.cursor ? ["note", "continuation"] : ["note"];
    const records = [...writtenRecords(store, episode.id), ...store.unsaved.get(episode.id) ?? []];
    const texts = editedFiles(episode.turns.flatMap(({ deeds }) => deeds));
    withTexts(records.filter(({ type }) => !skipped.includes(type)), (text) => {
      texts.push(text);
      return text;
    });
    if (hasAll(texts.join("\n"))) matches.episodes.push(episode);
    for (const note of episode.notes) {
      if (hasAll(note.text)) matches.notes.push({ ...note, holder: episode.id });
    }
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
