import { ageMs } from "../../recall/filter.ts";
import { pruneEpisodes } from "../../recording/forgetting/prune.ts";
import { forChanges, noteListings } from "../../store/mod.ts";
import { count } from "../../support/text.ts";
import { UsageError } from "../arguments.ts";
import type { Command } from "../command.ts";

export const prune: Command = {
  summary: "Delete closed episodes past an age",
  flags: {
    "older-than": { value: "age", help: "a number and s, min, h, d or w, as in 90d" },
    "dry-run": { help: "count them and delete nothing" },
  },
  readsHistory: true,

  async run({ args, workspace }) {
    const age = ageMs(args.last("older-than") ?? "");
    if (age === undefined) {
      throw new UsageError(
        "Give an age in s, min, h, d or w, as in: capture prune --older-than 90d",
      );
    }
    const dryRun = args.has("dry-run");
    const deleted = await pruneEpisodes(dryRun ? workspace : forChanges(workspace), age, dryRun);
    return {
      json: { deleted, dryRun },
      lines: [`${dryRun ? "Would delete" : "Deleted"} ${count(deleted.length, "episode")}.`],
      aside: deleted.length > 0 && noteListings(workspace.store).length > 0
        ? "Pinned notes, and those that you left, are kept in episodes of their own."
        : undefined,
    };
  },
};
