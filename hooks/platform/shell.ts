/** Quotes `word` so that a POSIX shell takes it as one argument. */
export function shellQuote(word: string): string {
  return /^[\w./+:@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
