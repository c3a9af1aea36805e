// What counts as a word, for the index and for a query alike. The index keeps words as they were
// written, and forms.ts finds their other forms. So a hook that writes it needs no stemmer.

// Unicode classes would be exact, but compiling them takes milliseconds of a hook's time.
const SPACED = "a-zA-Z\\d\\xc0-\\xd6\\xd8-\\xf6\\xf8-\\u02af\\u0370-\\u0588\\u05d0-\\u05ea" +
  "\\u0620-\\u0669\\u066e-\\u06d3\\u06d5-\\u0963\\u0966-\\u0dff\\u0f40-\\u0fbc\\u10a0-\\u135f" +
  "\\u13a0-\\u177f\\u1800-\\u1fff\\u2c00-\\u2dff\\ua000-\\uabff";
/** Scripts that are written without spaces, and Korean, which joins its nouns. */
const UNSPACED = "\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff\\u3005\\u3040-\\u30fa" +
  "\\u30fc-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af";
const SIGN = "[=!<>-]=?[=>]|&&|\\|\\||\\?[?.]|::|<<|[\\u2190-\\u24ff\\u25a0-\\u2bff]|" +
  "[\\ud83c-\\ud83e][\\udc00-\\udfff]";
/** The first two kinds are names such as `C++` and `C#`, and numbers such as `#51`. */
const WORD = new RegExp(
  `[a-zA-Z](?:\\+\\+|#)(?![a-zA-Z])|#\\d+(?![a-zA-Z\\d])|[${SPACED}]+(?:_+[${SPACED}]+)*|` +
    `(?:[${UNSPACED}]|[\\ud840-\\ud8bf][\\udc00-\\udfff])+|${SIGN}`,
  "g",
);
const BEGINS_UNSPACED = new RegExp(`^[${UNSPACED}\\ud840-\\ud8bf]`);
/** Accents, and the vowel marks of Hebrew and Arabic. */
const MARKS = /[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u0640\u064b-\u065f\u0670\xad]/g;
/** Where a further word begins inside a name such as `login_form`, `loginForm` or `HTTPServer`. */
const JOINT = /_+|(?<=[a-z\d])(?=[A-Z][a-z]|[A-Z]{2})|(?<=[A-Z])(?=[A-Z][a-z]{2})/;
const ARABIC_ARTICLE = /^[وبفك]?ال(?=...)/;
const LONGEST_KEY = 32;

export const LETTER = SPACED + UNSPACED;

/** Takes accents and vowel marks off, and spells ligatures and wide letters plainly. */
export function unmarked(text: string): string {
  // Dashes, arrows and quotation marks are most of what is not ASCII, and need no change.
  return /[\xa0-\u1fff\u2100-\u218f\u3000-\ud7ff\uf900-\ufdff\ufe10-\uffef]/.test(text)
    ? text.normalize("NFKD").replace(MARKS, "").normalize("NFC")
    : text;
}

/** Greek has two small sigmas, German two ways to write `ss`, and Turkish an `i` with no dot. */
export function lowered(text: string): string {
  return text.toLowerCase().replaceAll("ς", "σ").replaceAll("ß", "ss").replaceAll("ı", "i");
}

/** A name in code counts as one word here, and so does a run of a script without spaces. */
export function wordsIn(text: string): string[] {
  return unmarked(text).match(WORD) ?? [];
}

export function isUnspaced(word: string): boolean {
  return word.charCodeAt(0) >= 0x0e00 && BEGINS_UNSPACED.test(word);
}

/** Whether it is an operator or an emoji. */
export function isSign(word: string): boolean {
  return new RegExp(`^(?:${SIGN})$`).test(word);
}

/** Gives the keys of a name's parts. Where any character may begin a word, they are all its pairs. */
export function partsOf(word: string): string[] {
  if (!isUnspaced(word)) return word.split(JOINT, LONGEST_KEY).map(keyOf);
  const characters = [...word];
  return characters.length === 1
    ? [word]
    : characters.slice(1).map((next, at) => characters[at] + next);
}

/** `maxDepth` and `max_depth` have the same key. */
export function keyOf(word: string): string {
  return lowered(word).replaceAll("_", "").replace(ARABIC_ARTICLE, "").slice(0, LONGEST_KEY);
}

/** Gives all the keys that a word is listed under. */
export function keysOf(word: string): string[] {
  if (/^[A-Z]?[a-z\d]{0,31}$/.test(word)) return [word.toLowerCase()];
  if (word.startsWith("#")) return [keyOf(word), keyOf(word.slice(1))];
  // A single character is looked up as the beginning of a pair, and the last one begins none.
  return [...new Set([...partsOf(word), isUnspaced(word) ? [...word].at(-1)! : keyOf(word)])];
}

/** Whether a word of unmarked `text`, or a part of a name, begins at `index`. */
export function beginsWord(text: string, index: number): boolean {
  if (!new RegExp(`^[${SPACED}]{2}`).test(index > 0 ? text.slice(index - 1, index + 1) : "")) {
    return true;
  }
  return text.slice(index - 1, index + 3).search(JOINT) === 1;
}
