// Finds the seed phrases of wallets.

import { hasAny } from "../cues.ts";
import { isIn, type Span } from "../words.ts";
import { SEED_WORDS } from "./vocabulary.ts";

/** No seed phrase has these, and few sentences of twelve words have none. */
const NOT_IN_SEEDS =
  "the and for are was but not with from have has had its your their which while been were " +
  "should would could does why how der die das und ist les des une que est los las con por não het een";

const SEED_LENGTH = 12;

/** A seed phrase has 12 to 24 short words. They are in their plain form, and make no sentence. */
export function seedPhrases(text: string, lower: string): Span[] {
  if (text.length < 5 * SEED_LENGTH) return [];
  const spans: Span[] = [];
  const runs = /\b[a-z]{3,8}(?:(?:,? |\r?\n| {0,4}\r?\n? {0,4}\d\d?[.)] )[a-z]{3,8}\b){11,40}/g;
  for (const { 0: run, index } of text.matchAll(runs)) {
    const words = [...run.matchAll(/[a-z]+/g)];
    const phrase = words.slice(
      words.findLastIndex(([word], place) =>
        place <= words.length - SEED_LENGTH &&
        isIn(`${NOT_IN_SEEDS} seed phrase words mnemonic`, word)
      ) + 1,
    );
    const stop = phrase.findIndex(([word]) => isIn(NOT_IN_SEEDS, word));
    if (stop >= 0) phrase.length = stop;
    const [first, last] = [phrase[0], phrase.at(-1)];
    const inflected = phrase.filter(([word]) => /(?:[^e]ed|...ing|[^su]s)$/.test(word));
    if (!first || !last || phrase.length < SEED_LENGTH || inflected.length > phrase.length / 6) {
      continue;
    }
    const span: Span = [index + first.index, index + last.index + last[0].length];
    const isNamed = hasAny(lower.slice(Math.max(0, span[0] - 80), span[0]), SEED_WORDS);
    const isBare = phrase.length % SEED_LENGTH === 0 && /^[a-z ]+$/.test(text.slice(...span)) &&
      /(?:^|\n|: )$/.test(text.slice(Math.max(0, span[0] - 3), span[0])) &&
      !/[^\r\n]/.test(text.charAt(span[1]));
    if (isNamed || isBare) spans.push(span);
  }
  return spans;
}
