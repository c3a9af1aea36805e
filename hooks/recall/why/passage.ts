// Picks the passage of a request, a plan or an answer that concerns a line, a file or a commit.

import { keepStart } from "../../support/text.ts";
import type { Clues } from "./clues.ts";

/** A paragraph, or an item of a list with what is nested in it. */
interface Block {
  heading: string;
  prose: string[];
  /** The code that follows it. A plan often quotes the very line. */
  code: string[];
}

const LONGEST_PASSAGE = 600;
/** A shorter opening, such as "Done.", says too little by itself. */
const SHORTEST_OPENING = 200;

const HEADING = /^(?:#{1,6} +(.+)|\*\*([^*]{1,120})\*\*:?)\s*$/;
const ITEM = /^\s*(?:[-*+•|]|\d{1,3}[.)]) /;
const FENCE = /^\s*(?:```|~~~)/;

/** Of a text that has none of the clues, it gives the opening. */
export function passageOf(text: string, clues: Clues): string {
  const blocks = blocksOf(text);
  const scores = clues.scoresOf(
    blocks.map(({ heading, prose, code }) => [heading, ...prose, ...code].join("\n")),
  );
  const score = Math.max(0, ...scores);
  const place = scores.indexOf(score);
  const best = blocks[place];
  if (!best || score === 0) return openingOf(blocks);

  const section = blocks.filter(({ heading }) => heading === best.heading);
  // Code makes sense only with the prose of its section.
  const isAboutSection = best.prose.length === 0 ||
    (clues.scoresOf([best.heading])[0] && textOf(section).length <= LONGEST_PASSAGE);
  const chosen = isAboutSection ? section : withIntroduction(section, best);
  return [best.heading, shortened(textOf(chosen), clues)].filter(Boolean).join("\n");
}

/** Gives an item with what introduces its list, or an introduction with its list. */
function withIntroduction(section: Block[], best: Block): Block[] {
  const isItem = ({ prose }: Block) => ITEM.test(prose[0] ?? "");
  const introduces = ({ prose, code }: Block) =>
    code.length === 0 && /[:：]\**$/.test(prose.at(-1) ?? "");
  const place = section.indexOf(best);
  if (introduces(best)) {
    const end = section.findIndex((block, at) => at > place + 1 && !isItem(block));
    return section.slice(place, end < 0 ? undefined : end);
  }
  const above = section.slice(0, place).findLast((block) => !isItem(block));
  return isItem(best) && above && introduces(above) ? [above, best] : [best];
}

function textOf(blocks: Block[]): string {
  return blocks.flatMap(({ prose }) => prose).join("\n");
}

function openingOf(blocks: Block[]): string {
  let text = blocks[0]?.heading ?? "";
  for (const { prose } of blocks) {
    if (text.length < SHORTEST_OPENING) text = [text, ...prose].join("\n").trim();
  }
  return keepStart(text || blocks.flatMap(({ code }) => code).join("\n"), LONGEST_PASSAGE);
}

/** Cuts a long passage so that it keeps its best sentence. */
function shortened(text: string, clues: Clues): string {
  if (text.length <= LONGEST_PASSAGE) return text;
  const sentences = text.split(/(?<=[.!?] |[。！？\n])/);
  const scores = clues.scoresOf(sentences);
  const place = scores.indexOf(Math.max(...scores));
  const isInOpening = sentences.slice(0, place + 1).join("").length <= LONGEST_PASSAGE;
  return keepStart(
    isInOpening ? text : `…${sentences.slice(place).join("").trim()}`,
    LONGEST_PASSAGE,
  );
}

function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  let heading = "";
  let current: Block | undefined;
  let isCode = false;
  let followsGap = false;
  for (const line of text.split(/\r?\n/)) {
    const [, hashed, bold] = (!isCode && HEADING.exec(line)) || [];
    if (FENCE.test(line)) isCode = !isCode;
    else if (hashed ?? bold) [heading, current] = [hashed ?? bold ?? "", undefined];
    else if (!isCode && !/[\p{L}\p{N}]/u.test(line)) followsGap = true;
    else {
      const [first = ""] = current?.prose ?? [];
      const isNested = ITEM.test(first) && line.search(/\S/) > first.search(/\S/);
      const begins = !isCode && !isNested && (followsGap || ITEM.test(line));
      if (!current || begins) blocks.push(current = { heading, prose: [], code: [] });
      current[isCode ? "code" : "prose"].push(line.trimEnd());
      followsGap = false;
    }
  }
  return blocks.length > 0 ? blocks : [{ heading: "", prose: [text.trim()], code: [] }];
}
