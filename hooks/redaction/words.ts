// Lists of words are kept as strings, because building sets at load would cost every hook time.

export const MARK = "[redacted]";

/** Tells whether `text` contains any of the space-separated `cues`. */
export function hasAny(text: string, cues: string): boolean {
  for (const cue of cues.split(" ")) if (text.includes(cue)) return true;
  return false;
}

/** Rules read text with tabs as spaces. The positions stay the same. */
export function withoutTabs(text: string): string {
  return text.replaceAll("\t", " ");
}

/** Tells whether `word` is in the space-separated `list`. */
export function isIn(list: string, word = ""): boolean {
  return ` ${list} `.includes(` ${word} `);
}

/** Splits snake case, kebab case, camel case and dotted names into lower-case words. */
export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}
