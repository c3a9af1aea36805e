import { mergedHits } from "../../recall/everywhere.ts";
import { entriesOf } from "../../recall/search/screen.ts";
import { type Question, searchHistory } from "../../recall/search/search.ts";
import type { Command } from "../command.ts";
import { askProjects, EVERYWHERE_FLAG, typedFolder } from "../everywhere.ts";
import { FILTER_FLAGS, filterOf } from "../filter_flags.ts";
import { type Cell, table } from "../terminal.ts";

const PAGE = 10;
/** Between quotes, so many words are more likely a question than a phrase. */
const SENTENCE_WORDS = 4;
const LABEL_WIDTH = 8;

export const search: Command = {
  summary: "Find the turns that best answer a question",
  operands: '<question | "a phrase">',
  flags: {
    exact: { help: "only episodes that have all the words" },
    limit: { value: "count", short: "n", help: `how many (default: ${PAGE}, and all with --json)` },
    ...FILTER_FLAGS,
    ...EVERYWHERE_FLAG,
  },
  readsHistory: true,

  async run(invocation) {
    const { args, paint, command, program } = invocation;
    const limit = args.positive("limit") ?? (args.has("all") || args.has("json") ? Infinity : PAGE);
    const question = questionOf(args.words, args.has("exact"));
    const answers = await askProjects(
      invocation,
      (each) => searchHistory(each.workspace, question, filterOf(each), limit),
    );
    const { hits, hasMore } = mergedHits(answers, limit);
    const json = hits.map(({ hit }) => hit);
    const entries = args.has("json") ? [] : entriesOf(hits);
    const [best] = entries;
    if (!best) {
      const hasPhrase = question.wordings.some((text) => text.includes('"'));
      const hint = hasPhrase ? " Without quotes, the words may stand in any order." : "";
      return { json, lines: [`Nothing matches.${hint}`] };
    }
    const headings = table(
      entries.map(({ id, project, turn, date, branch, title }): Cell[] => [
        ["yellow", id],
        ["yellow", turn],
        ["dim", date],
        ...project ? [typedFolder(project)] : [],
        ["cyan", branch],
        title,
      ]),
      paint,
    );
    const lines = entries.flatMap(({ quotes }, place) => [
      headings[place]!,
      ...quotes.map(([label, text]) => `  ${paint("dim", label.padEnd(LABEL_WIDTH))}${text}`),
      ...quotes.length > 0 && place + 1 < entries.length ? [""] : [],
    ]);
    const show = `show ${best.id} ${best.turn && `--${best.turn}`}`;
    const advice = [
      hits.every(({ hit }) => hit.weak) && "No turn has most of these words. Try others.",
      hasMore && !args.has("limit") && "More episodes match, and --all lists them.",
      `To read on: ${
        best.project ? `${program} -C ${typedFolder(best.project)} ${show}` : command(show)
      }`,
    ];
    return { json, lines, aside: advice.filter(Boolean).join(" ").trimEnd() };
  },
};

/** A shell has taken the quotes off the arguments that have a space. */
function questionOf(words: string[], isExact: boolean): Question {
  const count = (word: string) => /["“„]/.test(word) ? 1 : word.trim().split(/\s+/).length;
  const isSentence = (word: string) => count(word) >= SENTENCE_WORDS || /[?？؟]$/.test(word);
  const quoted = (word: string) => count(word) > 1 ? `"${word}"` : word;
  const strict = words.map(quoted).join(" ");
  const loose = words.map((word) => isSentence(word) ? word : quoted(word)).join(" ");
  if (isExact || strict === loose) return { wordings: [strict], isExact };
  return { wordings: [loose], likelyPhrase: strict };
}
