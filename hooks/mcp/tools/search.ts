import * as z from "zod";
import { mergedHits } from "../../recall/everywhere.ts";
import { parseFilter } from "../../recall/filter.ts";
import { entriesOf } from "../../recall/search/screen.ts";
import { searchHistory } from "../../recall/search/search.ts";
import { visible } from "../../support/text.ts";
import { PROVIDERS } from "../../timeouts.ts";
import { askProjects } from "../everywhere.ts";
import { fencedStart, remark } from "../results.ts";
import { defineTool, READ_ONLY } from "../tool.ts";

const USUAL_LIMIT = 10;
const MOST_WORDINGS = 8;
const TRY_OTHERS = "The history may use other words: search again with synonyms, a name from the " +
  "code or the text of an error.";

export const search = defineTool({
  title: "Search earlier sessions",
  description: "Ask this repository's earlier coding sessions a question: their requests, " +
    "answers, errors, notes, files and commits. Gives the best turn's request and the passage " +
    "that answers, then the titles of others. It matches words, not meaning, so give several " +
    "wordings, and try others if the hits are weak.",
  inputSchema: z.object({
    query: z.string().describe(
      'A question or some words. "Words in quotes" must occur as a phrase.',
    ),
    wordings: z.array(z.string()).max(MOST_WORDINGS).optional()
      .describe("The same question in other words, as the earlier session may have put it"),
    exact: z.boolean().optional().describe("Only episodes that have all the words"),
    branch: z.string().optional().describe("Only this branch"),
    provider: z.enum(PROVIDERS).optional().describe("Only this client's sessions"),
    since: z.string().optional().describe("Only since this age or date, as in 3d or 2026-03-01"),
    until: z.string().optional().describe("Only until this age or date"),
    file: z.string().optional().describe("Only episodes that changed this file or folder"),
    everywhere: z.boolean().optional()
      .describe("In all the person's projects. It is refused unless they have turned it on."),
    limit: z.int().min(1).max(50).optional().describe(`How many (default: ${USUAL_LIMIT})`),
  }),
  annotations: READ_ONLY,

  async run(
    { query, wordings = [], exact, everywhere = false, limit = USUAL_LIMIT, ...typed },
    call,
  ) {
    const question = {
      wordings: [query, ...wordings.filter((text) => text.trim())],
      isExact: exact,
    };
    const { answers, skipped } = await askProjects(
      call,
      everywhere,
      (workspace, directory) =>
        searchHistory(workspace, question, parseFilter(workspace, directory, typed), limit),
    );
    const { hits, hasMore } = mergedHits(answers, limit);
    const remarks = skipped.map(remark);
    if (hits.length === 0) {
      const advice = `Nothing matches. ${TRY_OTHERS}`;
      return remarks.length > 0 ? fencedStart(remarks, advice) : advice;
    }
    const lines = entriesOf(hits).flatMap(({ id, project, turn, date, branch, title, quotes }) => [
      `${["episode", id, turn, date, branch].filter(Boolean).join(" ")}: ${title}`,
      ...project ? [`- project: ${visible(project)}`] : [],
      ...quotes.map(([label, text]) => `- ${label}: ${text}`),
    ]);
    const advice = [
      hits.every(({ hit }) => hit.weak) && "All these hits are weak.",
      hasMore && "More episodes match.",
      `To read a turn whole, call \`show\` with its ${
        everywhere ? "`project`, " : ""
      }\`id\` and \`turn\`.`,
      `Not what you need? ${TRY_OTHERS}`,
    ];
    return fencedStart([...lines, ...remarks], advice.filter(Boolean).join(" "));
  },
});
