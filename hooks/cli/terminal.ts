import { styleText } from "node:util";
import type { Environment } from "../support/environment.ts";
import { visible } from "../support/text.ts";

export type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";
export type Paint = (style: Style, text: string) => string;

export function paintFor(stream: { isTTY?: boolean }, { NO_COLOR, TERM }: Environment): Paint {
  const coloured = stream.isTTY && !NO_COLOR && TERM !== "dumb";
  // styleText must not judge the stream itself: Node and Deno disagree, for example when CI is set.
  return (style, text) =>
    coloured && text ? styleText(style, text, { validateStream: false }) : text;
}

/** A cell's text, and how to colour it once it is padded. */
export type Cell = string | [Style, string];

export function table(rows: Cell[][], paint: Paint): string[] {
  const textOf = (cell: Cell) => typeof cell === "string" ? cell : cell[1];
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) =>
      widths[column] = Math.max(widths[column] ?? 0, textOf(cell).length)
    );
  }
  return rows.map((row) =>
    row.map((cell, column) => {
      const text = textOf(cell);
      const padding = " ".repeat((widths[column] ?? 0) - text.length);
      return (typeof cell === "string" ? text : paint(cell[0], text)) + padding;
    }).join("  ").trimEnd()
  );
}

const BAR_WIDTH = 30;

/** Draws `ms` from `startMs` on a scale of `totalMs`. Any time above zero gets at least one cell. */
export function bar(startMs: number, ms: number, totalMs: number): string {
  const cells = (time: number) =>
    Math.round(BAR_WIDTH * Math.min(1, Math.max(0, time / totalMs || 0)));
  const from = Math.min(cells(startMs), BAR_WIDTH - 1);
  const length = ms > 0 ? Math.max(1, cells(startMs + ms) - from) : 0;
  return ("·".repeat(from) + "█".repeat(length)).padEnd(BAR_WIDTH, "·");
}

/** Indents recorded text line by line, with its control characters spelled out. */
export function quoted(text: string, indent = "  "): string[] {
  return text.split(/\r?\n/).map((line) =>
    (indent + visible(line.replaceAll("\t", "    "))).trimEnd()
  );
}
