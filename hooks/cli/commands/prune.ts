import { ageMs } from "../../recall/filter.ts";
import { pruneEpisodes } from "../../recording/forgetting/prune.ts";
import { forChanges, noteListings } from "../../store/mod.ts";
import { errorMessage } from "../../support/errors.ts";
import { count } from "../../support/text.ts";
import { isoTime } from "../../support/time.ts";
import { takeInOlder } from "../../sync/receive/pull.ts";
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
    const writable = dryRun ? workspace : forChanges(workspace);
    if (!dryRun) {
      // They would otherwise appear at the next pull. A full disk must not stop the prune.
      await takeInOlder(writable, isoTime(workspace.clock() - age)).catch((error) =>
        workspace.progress(`Fetched episodes were not taken in: ${errorMessage(error)}`)
      );
    }
    const deleted = await pruneEpisodes(writable, age, dryRun);
    return {
      json: { deleted, dryRun },
      lines: [`${dryRun ? "Would delete" : "Deleted"} ${count(deleted.length, "episode")}.`],
      aside: deleted.length > 0 && noteListings(workspace.store).length > 0
        ? "Pinned notes, and those that you left, are kept in episodes of their own."
        : undefined,
    };
  },
};
