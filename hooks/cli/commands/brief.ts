import { Budget } from "../../budget/budget.ts";
import { composeBriefing } from "../../episodes/briefing.ts";
import { recover, unsettledEpisodes } from "../../episodes/recovery.ts";
import { needsReindex, reindex } from "../../episodes/reindex.ts";
import { assess, currentHead } from "../../episodes/situation.ts";
import type { Command } from "../command.ts";

const BUDGET_MS = 30_000;

export const brief: Command = {
  summary: "Print the briefing that a session starting here would get",
  flags: {},

  async run({ place, store, program }) {
    if (needsReindex(store)) reindex(store);
    const budget = new Budget({ totalMs: BUDGET_MS });
    const head = await currentHead(place, budget);
    const others = unsettledEpisodes(store);
    await budget.run(
      { name: "recovery", share: 0.5 },
      (deadline) => recover(store, others, deadline, { dryRun: true }),
    );
    const situation = await assess({ store, place, head, occasion: "new", others, budget });
    const briefing = composeBriefing(situation, program);
    return {
      json: {
        text: briefing?.text ?? null,
        notice: briefing?.notice ?? null,
        episode: situation.subject?.id ?? null,
      },
      lines: briefing ? [briefing.text] : [],
      aside: briefing
        ? undefined
        : `No work is recorded on ${
          head?.branch ? `branch ${head.branch}` : "this worktree"
        }. \`log\` lists all episodes.`,
    };
  },
};
