// What counts as a word, for the index and for a query alike.

/** Scripts that are written without spaces, and Korean, which joins its nouns. */
const UNSPACED =
  "\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af";
const LETTER = "\\p{L}\\p{N}\\p{M}";
const WORD = new RegExp(`[[${LETTER}]--[${UNSPACED}]]+|[[${LETTER}]&&[${UNSPACED}]]+`, "gv");
const BEGINS_UNSPACED = new RegExp(`^[${UNSPACED}]`);
const SPACED_LETTER = new RegExp(`[[${LETTER}]--[${UNSPACED}]]`, "v");
/** Where a further word begins inside a name such as `loginForm` or `HTTPServer`. */
const HUMP = /(?<=[a-z\d])[A-Z]|(?<=[A-Z])[A-Z](?=[a-z]{2})/g;
const LONGEST_KEY = 24;

/** Matches whatever may stand between two words of a phrase. */
export const GAP = `[^${LETTER}]*`;

/** Takes accents off, and spells ligatures and wide letters plainly. */
export function unaccented(text: string): string {
  return isAscii(text)
    ? text
    : text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").normalize("NFC");
}

/** Greek has two small sigmas, and which one a capital becomes depends on its neighbours. */
export function lowered(text: string): string {
  return text.toLowerCase().replaceAll("ς", "σ");
}

/** Splits unaccented text. A run of a script without spaces counts as one word here. */
export function wordsIn(text: string): string[] {
  return text.match(isAscii(text) ? /[a-z\d]+/gi : WORD) ?? [];
}

export function isUnspaced(word: string): boolean {
  return word.charCodeAt(0) >= 0x0e00 && BEGINS_UNSPACED.test(word);
}

/** Gives the keys to look a word up by. Where any character may begin a word, they are all its pairs. */
export function keysOf(word: string): string[] {
  if (!isUnspaced(word)) return [lowered(word).slice(0, LONGEST_KEY).toWellFormed()];
  return Array.from({ length: Math.max(1, word.length - 1) }, (_, at) => word.slice(at, at + 2));
}

/** Gives the keys to list a word under: one for each place in it where a query's word may begin. */
export function listedKeysOf(word: string): string[] {
  if (isUnspaced(word)) return [...keysOf(word), word.slice(-1)];
  const humps = Array.from(word.slice(0, 4 * LONGEST_KEY).matchAll(HUMP), ({ index }) => index);
  return [0, ...humps].flatMap((at) => keysOf(word.slice(at)));
}

/** Whether a word of unaccented `text` begins or ends at `index`. */
export function isBoundary(text: string, index: number): boolean {
  const isLetter = (at: number) => SPACED_LETTER.test(text[at] ?? "");
  if (!isLetter(index - 1) || !isLetter(index)) return true;
  return [...text.slice(index - 1, index + 3).matchAll(HUMP)].some((hump) => hump.index === 1);
}

function isAscii(text: string): boolean {
  return !/[\x80-\uffff]/.test(text);
}
