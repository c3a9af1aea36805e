// The lists of a summary. Each function gives lines of Markdown.

import { listLines } from "../../briefing/parts/quotes.ts";
import type { Highlight } from "../../episode/records.ts";
import { keepStart } from "../../support/text.ts";
import { code, prose } from "./markdown_text.ts";

const MAX_LISTED = 30;
const LONGEST_PATH = 120;

/** Gives one item for each prompt or answer, with its own lists one level below. */
export function quotedList(highlights: Highlight[], label = ""): string[] {
  return listLines(highlights).map(({ text, beginsPassage }) => {
    // Escaped, the brackets that mark an omission would clutter the text.
    const quote = prose(text.replaceAll("[…]", "…"));
    return beginsPassage ? `- ${label}${quote}` : `  - ${quote}`;
  });
}

export function nested(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** Lists the last items, which are the latest. */
export function latestList(items: string[]): string[] {
  const leftOut = items.length - MAX_LISTED;
  return [...(leftOut > 0 ? [`(${leftOut} earlier)`] : []), ...items.slice(-MAX_LISTED)]
    .map((item) => `- ${item}`);
}

export function pathList(paths: string[]): string[] {
  const shown = paths.toSorted().slice(0, MAX_LISTED)
    .map((path) => code(keepStart(path, LONGEST_PATH)));
  const more = paths.length > MAX_LISTED ? " and more" : "";
  return shown.length > 0 ? [shown.join(", ") + more] : [];
}
