// Lists of words are kept as strings, because building sets at load would cost every hook time.

export const MARK = "[redacted]";

/** A session keeps the traces of its latest secrets, so that no hook's cost grows with it. */
export const MAX_TRACES = 200;

/** Where a secret starts and ends in a text. */
export type Span = [start: number, end: number];

/** Replaces each span with the mark. Spans that overlap get one. */
export function withMarks(text: string, spans: Span[]): string {
  let clean = "";
  let copied = 0;
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start >= copied) clean += text.slice(copied, start) + MARK;
    copied = Math.max(copied, end);
  }
  return clean + text.slice(copied);
}

/** Gives lower case with the same positions. Only the dotted I would get longer. */
export function lowerCase(text: string): string {
  return text.replaceAll("\u0130", "I").toLowerCase();
}

/** Rules read text with tabs as spaces. The positions stay the same. */
export function withoutTabs(text: string): string {
  return text.replaceAll("\t", " ");
}

export function hasLongWord(text: string, length: number): boolean {
  let start = 0;
  for (let space = text.indexOf(" "); space >= 0; space = text.indexOf(" ", start)) {
    if (space - start >= length) return true;
    start = space + 1;
  }
  return text.length - start >= length;
}

/** Tells whether `word` is in the space-separated `list`. */
export function isIn(list: string, word = ""): boolean {
  return ` ${list} `.includes(` ${word} `);
}

/** Splits snake case, kebab case, camel case and dotted names into lower-case words. */
export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}
