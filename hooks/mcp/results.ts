// Bounds and fences what a tool gives the model, by the rules of a briefing.

import { fenced, withoutTags } from "../briefing/fence.ts";
import { MAX_BYTES } from "../briefing/layout.ts";
import { keepEnds, oneLine, visible } from "../support/text.ts";

/** The rest of a result is for the preamble, the fence and the advice after it. */
const PAGE_BYTES = MAX_BYTES - 600;
/** A longer line is broken, so that it fits a page in any script. */
const LINE_PIECES = /[^]{1,2000}/gu;
const LONGEST_REMARK = 1000;
/** The most characters of each recorded text, from the roomiest to the tightest. */
const WIDTHS = [Infinity, 3000, 1500, 700, 350, 160];

/** Splits recorded lines into pages, none of which can close the fence. */
export function pagesOf(lines: string[]): string[] {
  const pages: string[][] = [];
  let room = 0;
  for (const line of withoutTags(lines.join("\n")).split("\n")) {
    const pieces = Buffer.byteLength(line) < PAGE_BYTES ? [line] : line.match(LINE_PIECES) ?? [];
    for (const piece of pieces) {
      const bytes = Buffer.byteLength(piece) + 1;
      if (bytes > room) {
        pages.push([]);
        room = PAGE_BYTES;
      }
      pages.at(-1)?.push(piece);
      room -= bytes;
    }
  }
  return pages.map((page) => page.join("\n"));
}

/** Lays lines out with the longest texts that fit one page, or else with the shortest. */
export function fitted(linesAt: (width: number) => string[]): { lines: string[]; width: number } {
  const width = WIDTHS.find((each) => pagesOf(linesAt(each)).length <= 1) ?? Math.min(...WIDTHS);
  return { lines: linesAt(width), width };
}

/** Fences as many of the lines as fit. */
export function fencedStart(lines: string[], advice = ""): string {
  const [first = "", ...rest] = pagesOf(lines);
  return fenced([first], (rest.length > 0 ? "Shortened to fit. " : "") + advice);
}

/** Makes a sentence of capture's own safe to stand outside the fence, whatever argument it quotes. */
export function remark(text: string): string {
  return withoutTags(keepEnds(oneLine(text), LONGEST_REMARK));
}

/** Puts a recorded text after its label. Its further lines are indented, so none passes for a label. */
export function labelled(
  label: string,
  text: string | null | undefined,
  width = Infinity,
): string[] {
  if (!text) return [];
  const [first, ...rest] = keepEnds(text, width).replaceAll("\t", "  ").split(/\r?\n/).map(visible);
  return [`${visible(label)}: ${first}`, ...rest.map((line) => `    ${line}`.trimEnd())];
}
