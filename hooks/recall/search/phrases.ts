// Splits a query into its pieces, and makes the patterns of words that must follow each other.

import { literalPattern } from "../../support/text.ts";
import { isUnspaced, LETTER, partsOf } from "./words.ts";

const PHRASE_OR_PIECE = /["“„]([^"“”]*)["”“]|\S+/g;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){2}/i;

/** What stands between quotes, or between spaces. */
export interface Piece {
  typed: string;
  isQuoted: boolean;
}

export function piecesOf(text: string): Piece[] {
  return Array.from(text.matchAll(PHRASE_OR_PIECE), ([piece, quoted]) => ({
    typed: quoted ?? piece,
    isQuoted: quoted !== undefined || UUID.test(piece),
  })).filter(({ typed }) => typed.trim() !== "");
}

/** What is typed without a space stays together, unless its script has no spaces to type. */
export function runsOf(words: string[], isQuoted: boolean): string[][] {
  return isQuoted || !words.some(isUnspaced)
    ? [words]
    : words.flatMap(segments).map((word) => [word]);
}

let segmenter: Intl.Segmenter | undefined;

/** Splits a run of a script without spaces into its words. */
export function segments(run: string): string[] {
  if (!/[\u0e00-\uffff]/.test(run)) return [run];
  segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
  return Array.from(segmenter.segment(run), ({ segment }) => segment);
}

/** Makes a pattern that finds these words in a row, in text that is unmarked and lowered. */
export function patternOf(words: string[]): RegExp {
  const keys = words.flatMap((word) => isUnspaced(word) ? word : partsOf(word));
  return new RegExp(keys.map(literalPattern).join(`[^${LETTER}]*(?:ال)?`), "g");
}
