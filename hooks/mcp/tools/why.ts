import * as z from "zod";
import { explanationOf, headingOf } from "../../recall/lines.ts";
import type { Origin } from "../../recall/views.ts";
import { explain } from "../../recall/why/why.ts";
import { oneLine } from "../../support/text.ts";
import { fencedStart, fitted, labelled, remark } from "../results.ts";
import { defineTool, READ_ONLY } from "../tool.ts";

const USUAL_LIMIT = 5;

export const why = defineTool({
  title: "Explain a file, a line or a commit",
  description: "Find the request and the answer of the session that made a file, a line or a " +
    "commit, and how sure that is. It works after a rebase or a squash, and for uncommitted changes.",
  inputSchema: z.object({
    target: z.string().describe("A file, a file:line such as src/login.ts:12, or a commit"),
    limit: z.int().min(1).max(20).optional()
      .describe(`How many episodes (default: ${USUAL_LIMIT})`),
  }),
  annotations: READ_ONLY,

  async run({ target, limit = USUAL_LIMIT }, { workspace, directory }) {
    const { origins, otherwise, hasMore } = await explain(workspace, directory, target, limit);
    if (origins.length === 0) return fencedStart([remark(otherwise)]);
    const { lines } = fitted((width) => origins.flatMap((origin) => originLines(origin, width)));
    const more = hasMore ? "There are more episodes: raise `limit`. " : "";
    return fencedStart(
      lines,
      `${more}To read a turn whole, call \`show\` with its id and \`turn\`.`,
    );
  },
});

function originLines(origin: Origin, width: number): string[] {
  const { title } = origin;
  return [
    oneLine(`episode ${headingOf(origin).join(" ")}${title ? `: ${title}` : ""}`),
    ...explanationOf(origin).flatMap(([label, text]) => labelled(`- ${label}`, text, width)),
  ];
}
