// Finds the words to which a session keeps coming back. They tell what it was about, in any language.

import type { Turn } from "../../providers/transcript/turns.ts";
import { cue } from "./cues.ts";

const TOPICS = 6;
/** A word is a topic only if this many turns have it. */
const FEWEST_TURNS = 3;
const MAX_TURNS = 40;
const LONGEST_READ = 1200;
/** Words that begin alike count as one, which stands in for knowing a language's endings. */
const STEM_LENGTH = 6;

/** A word of five letters or more, or two characters of a script that has no spaces. */
const WORD = /[a-zà-žа-яё]{5,}|[\u30a0-\u30ff\u3400-\u9fff\uac00-\ud7af]{2}/g;

const LINK_TARGET = /https?:\S+|\]\([^)\s]{1,300}/g;

/** The first six letters of words that are frequent in any session, and so are no topic. */
const isCommonWord = cue(
  "about|after|again|alread|also|anothe|becaus|before|betwee|could|curren|every|first|instea|" +
    "might|other|please|right|should|since|someth|still|their|there|these|thing|think|those|using|" +
    "where|which|while|withou|would|added|branch|change|check|commit|create|files?|fixed|implem|" +
    "issues?|needs|pushed|remove|review|summar|tests|update|works",
  "^(?:这个|我们|可以|一下|问题|文件|修改|现在|已经)$",
);

export function stemsOf(text: string): Set<string> {
  const prose = text.slice(0, LONGEST_READ).replace(LINK_TARGET, "");
  const words = prose.toLowerCase().match(WORD) ?? [];
  return new Set(words.map((word) => word.slice(0, STEM_LENGTH)));
}

/** Gives each topic's stem with its weight. Both the person and the model must have used it. */
export function topicsOf(turns: Turn[]): Map<string, number> {
  const weights = new Map<string, number>();
  const asked = new Set<string>();
  for (const { said, answer = "", deeds } of turns.slice(-MAX_TURNS)) {
    const persons = stemsOf(said.map(({ text }) => text).join(" "));
    const names = deeds.flatMap((deed) =>
      deed.kind === "edit" ? deed.path.split(/[\\/]/).pop() : []
    );
    for (const stem of persons) asked.add(stem);
    for (const stem of new Set([...persons, ...stemsOf(answer), ...stemsOf(names.join(" "))])) {
      weights.set(stem, (weights.get(stem) ?? 0) + 1);
    }
  }
  return new Map(
    [...weights]
      .filter(([stem, weight]) => weight >= FEWEST_TURNS && asked.has(stem) && !isCommonWord(stem))
      .sort((a, b) => b[1] - a[1])
      .slice(0, TOPICS),
  );
}
