import * as z from "zod";
import { parseFilter } from "../../recall/filter.ts";
import { headingOf } from "../../recall/lines.ts";
import { searchHistory } from "../../recall/search/search.ts";
import { oneLine } from "../../support/text.ts";
import { PROVIDERS } from "../../timeouts.ts";
import { fenced } from "../results.ts";
import { defineTool, READ_ONLY } from "../tool.ts";

const USUAL_LIMIT = 10;
const MAX_SENTENCES = 3;

export const search = defineTool({
  title: "Search earlier sessions",
  description: "Search this repository's earlier coding sessions: requests, answers, notes, " +
    "files and commits. Gives the episodes that hold all the words, the best first, each with " +
    "its id, date, branch and matching sentences.",
  inputSchema: z.object({
    query: z.string().describe('A few words, in any order. "Words in quotes" are a phrase.'),
    branch: z.string().optional().describe("Only this branch"),
    provider: z.enum(PROVIDERS).optional().describe("Only this client's sessions"),
    since: z.string().optional().describe("Only since this age or date, as in 3d or 2026-03-01"),
    until: z.string().optional().describe("Only until this age or date"),
    file: z.string().optional().describe("Only episodes that changed this file or folder"),
    limit: z.int().min(1).max(50).optional().describe(`How many (default: ${USUAL_LIMIT})`),
  }),
  annotations: READ_ONLY,

  run({ query, limit = USUAL_LIMIT, ...typed }, { workspace, directory }) {
    const filter = parseFilter(workspace, directory, typed);
    const { hits, hasMore } = searchHistory(workspace, query, filter, limit);
    if (hits.length === 0) return "Nothing matches. Every word must occur, so try fewer or others.";
    const lines = hits.flatMap(({ hit, needed }) => [
      oneLine(`episode ${headingOf(hit).join(" ")}${hit.title ? `: ${hit.title}` : ""}`),
      ...hit.matches.slice(0, Math.min(needed, MAX_SENTENCES))
        .map(({ field, excerpt }) => `- ${field}: ${oneLine(excerpt)}`),
    ]);
    const more = hasMore ? "More episodes match: add a word or a filter. " : "";
    return fenced(lines, `${more}To read an episode, call \`show\` with its id.`);
  },
});
