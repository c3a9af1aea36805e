import { duration } from "../../support/time.ts";
import { grantedMs, MOMENTS, PROVIDERS, TIMEOUTS } from "../../timeouts.ts";
import type { Command } from "../command.ts";
import { type Cell, table } from "../terminal.ts";

export const timeouts: Command = {
  summary: "Print the timeout table",
  flags: {},

  run({ paint }) {
    const rows = PROVIDERS.flatMap((provider) =>
      MOMENTS.map((moment) => TIMEOUTS[provider][moment]).map((row) => ({
        provider,
        event: row.event,
        timeoutMs: row.timeoutMs,
        budgetMs: grantedMs(row),
        defaultMs: grantedMs(row, row.defaultMs),
        capMs: row.capMs ?? null,
      }))
    );
    const heading = ["provider", "event", "timeout", "budget", "default", "cap"].map((
      name,
    ): Cell => ["bold", name]);
    const body = rows.map((
      { provider, event, timeoutMs, budgetMs, defaultMs, capMs },
    ) => [
      provider,
      event,
      ...[timeoutMs, budgetMs, defaultMs, capMs].map((ms) => ms ? duration(ms) : "-"),
    ]);
    return { json: rows, lines: table([heading, ...body], paint) };
  },
};
