import { pruneEpisodes } from "../../recording/forget.ts";
import { forChanges } from "../../store/mod.ts";
import { count } from "../../support/text.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../support/time.ts";
import { UsageError } from "../arguments.ts";
import type { Command } from "../command.ts";

const UNITS_MS: Record<string, number> = {
  s: 1000,
  min: MINUTE_MS,
  h: HOUR_MS,
  d: DAY_MS,
  w: 7 * DAY_MS,
};

export const prune: Command = {
  summary: "Delete closed episodes past an age",
  flags: {
    "older-than": { value: "age", help: "a number and s, min, h, d or w, as in 90d" },
    "dry-run": { help: "count them and delete nothing" },
  },

  run({ args, workspace }) {
    // A bare `m` is refused: someone who means months would lose all but the last minutes.
    const [, amount, unit = ""] = /^(\d{1,6})(s|min|h|d|w)$/.exec(args.last("older-than") ?? "") ??
      [];
    const unitMs = UNITS_MS[unit];
    if (!unitMs) {
      throw new UsageError(
        "Give an age in s, min, h, d or w, as in: capture prune --older-than 90d",
      );
    }
    const dryRun = args.has("dry-run");
    const ageMs = Number(amount) * unitMs;
    const deleted = pruneEpisodes(dryRun ? workspace : forChanges(workspace), ageMs, dryRun);
    return {
      json: { deleted, dryRun },
      lines: [`${dryRun ? "Would delete" : "Deleted"} ${count(deleted.length, "episode")}.`],
    };
  },
};
