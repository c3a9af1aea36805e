// Puts recorded text into Markdown so that it reads as it was written, and does nothing else.

import { oneLine } from "../../support/text.ts";

const CODE_SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g;
/** A hosting service acts on mentions, references and links, even if they are escaped. In code it does not. */
const ACTIVE = /@|[#!]\d|GH-\d|:\/\/|www\.|mailto:|xmpp:/i;
/** Brackets and punctuation around a word stay outside its code span. */
const WORD_PARTS = /^([("'“‘]{0,3})(.*?)([)"'”’.,;:!?]{0,4})$/;
const MARKUP = /[\\*[\]|~#$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "`": "&#96;" };
/** At the start of a list item, these would begin a list, a rule or a heading's underline. */
const BLOCK_START = /^(\d+(?=[.)](?: |$))|(?=[-+=]))(.)/;

interface Piece {
  text: string;
  isCode: boolean;
}

/** Gives one line of Markdown. The text's own code spans stay code. */
export function prose(recorded: string): string {
  const pieces: Piece[] = [];
  for (const piece of piecesOf(oneLine(recorded))) {
    const last = pieces.at(-1);
    // Two code spans side by side would read as one longer fence.
    if (last?.isCode === piece.isCode) last.text += piece.text;
    else if (piece.text) pieces.push(piece);
  }
  return pieces.map(({ text, isCode }) => isCode ? code(text) : escaped(text)).join("")
    .replace(BLOCK_START, "$1\\$2");
}

/** Gives a code span, whose fence is longer than any run of backticks in it. */
export function code(recorded: string): string {
  const text = oneLine(recorded);
  const longest = Math.max(0, ...Array.from(text.matchAll(/`+/g), ([run]) => run.length));
  const [fence, padding] = ["`".repeat(longest + 1), longest > 0 || text === "" ? " " : ""];
  return fence + padding + text + padding + fence;
}

/** Gives a link, if the address is a plain one. */
export function link(address: string): string {
  return /^https:\/\/[\w.:/-]+$/.test(address) ? `<${address}>` : code(address);
}

function* piecesOf(line: string): Generator<Piece> {
  for (const [index, part] of line.split(CODE_SPAN).entries()) {
    // The split gives the text before a code span, its fence and its contents, in turn.
    if (index % 3 === 2) yield { text: part, isCode: true };
    if (index % 3 !== 0) continue;
    for (const word of part.split(/( )/)) {
      const [, before = "", core = "", after = ""] = WORD_PARTS.exec(word) ?? [];
      yield { text: before, isCode: false };
      yield { text: core, isCode: ACTIVE.test(word) };
      yield { text: after, isCode: false };
    }
  }
}

function escaped(text: string): string {
  return text.replace(MARKUP, "\\$&").replace(/[&<>`]/g, (sign) => ENTITIES[sign] ?? sign);
}
