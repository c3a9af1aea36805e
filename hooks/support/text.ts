// deno-lint-ignore-file no-control-regex

const CONTROLS = /[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** Spells out whatever could move a cursor, break a line or reorder text. */
export function visible(text: string): string {
  return text.toWellFormed().replace(
    CONTROLS,
    (control) =>
      control === "\n" ? "\\n" : `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Puts prose on one line, with its control characters spelled out. */
export function oneLine(text: string): string {
  return visible(text.replace(/\s\s+|[^\S ]/g, " ").trim());
}

/** Keeps the start of `text`, in at most `length` UTF-16 units. */
export function keepStart(text: string, length: number): string {
  if (text.length <= length) return text;
  return text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "") + "…";
}

/** Keeps the end of `text`, in at most `length` UTF-16 units. */
export function keepEnd(text: string, length: number): string {
  if (text.length <= length) return text;
  return "…" + text.slice(text.length - length + 1).replace(/^[\udc00-\udfff]/, "");
}

/** Keeps both ends of `text`, since people and models put the point first or last. */
export function keepEnds(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = Math.ceil(length * 0.6);
  return `${keepStart(text, start)} ${keepEnd(text, length - start).slice(1)}`;
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Gives the source of a regular expression that matches just `text`. */
export function literalPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
