// Fits a briefing into its space. Lists shrink if they must, and quoted sentences fill the rest.

import { bestHighlights } from "../episode/highlights.ts";
import type { Highlight } from "../episode/records.ts";
import { keepStart } from "../support/text.ts";
import { fenced } from "./fence.ts";

/** A sentence, or a list with a label. One with no items is not shown. */
export interface Entry {
  label?: string;
  /** Each is one line, with no control characters. */
  items: string[];
  /** How many items there are in all, if `items` is only some. */
  total?: number;
  /** The most items, and the most characters of each, when there is room. */
  limit?: number;
  width: number;
  /** Which items stay when not all can. Default: the first. */
  keep?: "last";
  /** The items follow the label on its line. */
  inline?: boolean;
  /** The entry is never shortened. */
  fixed?: boolean;
}

/** A highlight, with the name of the quote in which it would stand. */
export type Quotable = Highlight & { group: string };

/** The chosen highlights of one group, with a label if there are any. */
export interface Quote {
  label?: string;
  group: string;
  format(highlights: Highlight[]): string[];
}

export interface Section {
  heading?: string;
  contents: (Entry | Quote)[];
}

export interface BriefingParts {
  sections: Section[];
  highlights: Quotable[];
  /** The most characters of the whole text. */
  characters: number;
  /** The lines after the fence. They tell how to look further and how to leave a note. */
  hints: string[];
}

export const MAX_BYTES = 9000;
/** Lists shrink until the quoted sentences have this share of the room, or all that they need. */
const QUOTED_SHARE = 0.3;
/** A command cannot be cut, so hints that would take more than this share are left out. */
const HINT_SHARE = 0.25;
const HEADING = "\n## ";
const SCALES = [1, 0.85, 0.7, 0.55, 0.4, 0.3, 0.2, 0.1];

export function fitBriefing(parts: BriefingParts): string {
  const { highlights, characters } = parts;
  const needed = highlights.reduce((sum, { text }) => sum + text.length, 0);
  const wanted = Math.min(characters * QUOTED_SHARE, needed);
  const roomLeftBy = (history: History) => {
    const text = framed(parts, history);
    const bytesLeft = MAX_BYTES - Buffer.byteLength(text);
    return Math.min(characters - text.length, bytesLeft < 0 ? bytesLeft / 3 : bytesLeft);
  };
  const roomAt = (scale: number) => roomLeftBy(layOut(parts, scale, []));
  const scale = SCALES.find((each) => roomAt(each) >= wanted) ?? Math.min(...SCALES);
  // Headings and wide characters take more than was counted, so a second try may be needed.
  for (let room = roomAt(scale);;) {
    let history = layOut(parts, scale, bestHighlights(highlights, room));
    const left = roomLeftBy(history);
    if (left < 0 && room > 0) {
      room += Math.min(left, -20);
      continue;
    }
    while (roomLeftBy(history) < 0 && history.blocks.length > 0) history = withoutLast(history);
    return framed(parts, history);
  }
}

/** What stands inside the fence: one block for each heading, entry and quoted line. */
interface History {
  blocks: string[];
  isShortened: boolean;
}

function layOut({ sections }: BriefingParts, scale: number, chosen: Quotable[]): History {
  let isShortened = false;
  const blocks = sections.flatMap(({ heading, contents }) => {
    const lines = contents.flatMap((content) => {
      if ("group" in content) return quoteLines(content, chosen);
      if (content.items.length === 0) return [];
      const { text, shortened } = entryText(content, content.fixed ? 1 : scale);
      isShortened ||= shortened;
      return [text];
    });
    return heading && lines.length > 0 ? [`${HEADING}${heading}`, ...lines] : lines;
  });
  return { blocks, isShortened };
}

function withoutLast({ blocks }: History): History {
  const leavesHeading = blocks.at(-2)?.startsWith(HEADING);
  return { blocks: blocks.slice(0, leavesHeading ? -2 : -1), isShortened: true };
}

function framed({ hints, characters }: BriefingParts, { blocks, isShortened }: History) {
  const advice = hints.join("\n");
  const closing = (isShortened ? "Shortened to fit. " : "") +
    (Buffer.byteLength(advice) <= characters * HINT_SHARE ? advice : "");
  return fenced([blocks.join("\n").trimStart()], closing);
}

function quoteLines({ label, group, format }: Quote, chosen: Quotable[]): string[] {
  const lines = format(chosen.filter((highlight) => highlight.group === group));
  return label && lines.length > 0 ? [`${label}:`, ...lines] : lines;
}

function entryText(entry: Entry, scale: number): { text: string; shortened: boolean } {
  const { label, items, total = items.length, limit = items.length } = entry;
  // A list gives up both items and width, so it gives up less of each.
  const listScale = items.length > 1 ? Math.sqrt(scale) : scale;
  const room = Math.ceil(limit * listScale);
  const width = Math.ceil(entry.width * listScale);
  const kept = entry.keep === "last" ? items.slice(-room) : items.slice(0, room);
  const lines = kept.map((item) => keepStart(item, width));
  if (total > kept.length) lines.push(`and ${total - kept.length} more`);

  const body = entry.inline ? ` ${lines.join(", ")}` : lines.map((line) => `\n- ${line}`).join("");
  return {
    text: label === undefined ? lines.join(" ") : `${label}:${body}`,
    shortened: total > kept.length || kept.some((item) => item.length > width),
  };
}

/** Makes an entry of one sentence that is never shortened. */
export function statement(text: string | undefined | false): Entry {
  return { items: text ? [text] : [], width: 500, fixed: true };
}
