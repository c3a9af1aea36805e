import { keepEnds } from "../support/text.ts";

export interface Section {
  label?: string;
  /** Each on one line, with no control characters. A section with none is not shown. */
  items: string[];
  /** How many there are in all, if `items` is only some. */
  total?: number;
  /** The most items, and the most characters of each, when there is room. */
  limit?: number;
  width: number;
  /** Which items stay when not all can. Default: the first. */
  keep?: "last";
  /** After the label, on its line. */
  inline?: boolean;
  /** Never shortened. */
  fixed?: boolean;
  /** The first to go when room runs out. */
  spare?: boolean;
}

export interface BriefingParts {
  preamble: string;
  sections: Section[];
  whenShortened: string;
  closing: string;
}

const TARGET_CHARACTERS = 4000;
const MAX_BYTES = 9000;
/** A command cannot be cut, so a hint with a path longer than this goes whole. */
const MAX_HINT_BYTES = 700;
const FENCE = "capture-history";
const SCALES = [1, 0.85, 0.7, 0.55, 0.4, 0.3, 0.2, 0.1];
const SPARE_DOWN_TO = 0.7;

// The fence, and the tags in which clients wrap hook output, all have a hyphen or an underscore.
const WRAPPER_TAG = /<(?=\s*\/\s*[a-z]+[-_]|\s*capture-history)/gi;

/** Lays the parts out with history inside a fence, shrinking all sections until the whole fits. */
export function fitBriefing(parts: BriefingParts): string {
  let text = "";
  for (const scale of SCALES) {
    text = layOut(parts, scale);
    if (text.length <= TARGET_CHARACTERS && Buffer.byteLength(text) <= MAX_BYTES) break;
  }
  return text;
}

function layOut({ preamble, sections, whenShortened, closing }: BriefingParts, scale: number) {
  const shown = sections.filter(({ items }) => items.length > 0).map((each) => render(each, scale));
  const history = shown.map(({ text }) => text).join("\n").replace(WRAPPER_TAG, "‹");
  const hints = (shown.some(({ shortened }) => shortened) ? [whenShortened, closing] : [closing])
    .filter((hint) => Buffer.byteLength(hint) <= MAX_HINT_BYTES);
  return [preamble, `<${FENCE}>`, history, `</${FENCE}>`, ...hints].join("\n");
}

function render(section: Section, wantedScale: number): { text: string; shortened: boolean } {
  const { label, items, total = items.length, limit = items.length } = section;
  if (section.spare && wantedScale < SPARE_DOWN_TO) {
    return { text: `${label}: left out.`, shortened: true };
  }
  const scale = section.fixed ? 1 : wantedScale;
  // Lists give up both items and width, so each gives up less of either.
  const listScale = items.length > 1 ? Math.sqrt(scale) : scale;
  const room = Math.ceil(limit * listScale);
  const width = Math.ceil(section.width * listScale);
  const kept = section.keep === "last" ? items.slice(-room) : items.slice(0, room);
  const lines = kept.map((item) => keepEnds(item, width));
  if (total > kept.length) lines.push(`and ${total - kept.length} more`);

  const body = section.inline
    ? ` ${lines.join(", ")}`
    : lines.map((line) => `\n- ${line}`).join("");
  return {
    text: label === undefined ? lines.join(" ") : `${label}:${body}`,
    shortened: total > kept.length || kept.some((item) => item.length > width),
  };
}
