// The words that a question has whatever it is about. "Why" and "we" are rare in a history, so their
// rarity alone would make them count.

import { stopwords as arabic } from "@orama/stopwords/arabic";
import { stopwords as danish } from "@orama/stopwords/danish";
import { stopwords as dutch } from "@orama/stopwords/dutch";
import { stopwords as english } from "@orama/stopwords/english";
import { stopwords as french } from "@orama/stopwords/french";
import { stopwords as german } from "@orama/stopwords/german";
import { stopwords as indonesian } from "@orama/stopwords/indonesian";
import { stopwords as italian } from "@orama/stopwords/italian";
import { stopwords as japanese } from "@orama/stopwords/japanese";
import { stopwords as mandarin } from "@orama/stopwords/mandarin";
import { stopwords as norwegian } from "@orama/stopwords/norwegian";
import { stopwords as portuguese } from "@orama/stopwords/portuguese";
import { stopwords as russian } from "@orama/stopwords/russian";
import { stopwords as spanish } from "@orama/stopwords/spanish";
import { stopwords as swedish } from "@orama/stopwords/swedish";
import { stopwords as turkish } from "@orama/stopwords/turkish";
import { stopwords as ukrainian } from "@orama/stopwords/ukrainian";
import { ces as czech, kor as korean, pol as polish, vie as vietnamese } from "stopword";
import { keyOf, unmarked } from "./words.ts";

function otherStopLists(): string[][] {
  return [
    ...[german, spanish, portuguese, french, italian, dutch, swedish, norwegian, danish, polish],
    ...[
      czech,
      turkish,
      indonesian,
      vietnamese,
      russian,
      ukrainian,
      arabic,
      mandarin,
      japanese,
      korean,
    ],
  ];
}

/** A text with so many English stop words, and this share of them, is in no other language. */
const SURELY_ENGLISH = { words: 3, share: 0.25 };

export interface Language {
  isEnglish: boolean;
  /** The keys of the question's stop words. */
  stopKeys: Set<string>;
}

/**
 * Tells a question's language by its stop words. One word in plain letters is too little to go by,
 * since `os`, `ai` and `state` are stop words somewhere.
 */
export function languageOf(words: string[]): Language {
  const small = [...new Set(words.map((word) => word.toLowerCase()))];
  const among = (list: string[]) => small.filter((word) => list.includes(word));
  const own = among(`a ${english.join(" ")}`.replaceAll("'", " ").split(" "));
  const isSure = own.length >= Math.max(SURELY_ENGLISH.words, SURELY_ENGLISH.share * small.length);
  const [other = []] = (isSure ? [] : otherStopLists()).map(among).sort((a, b) =>
    b.length - a.length
  );
  const isOther = other.length > own.length && (other.length > 1 || /[^a-z]/.test(other.join("")));
  const stopWords = isOther ? [...own, ...other] : own;
  return { isEnglish: !isOther, stopKeys: new Set(stopWords.map((word) => keyOf(unmarked(word)))) };
}
