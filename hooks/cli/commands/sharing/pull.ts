import { Budget } from "../../../budget/budget.ts";
import { indexAll } from "../../../recall/search/indexer.ts";
import { emailAddress } from "../../../git/exchange/remotes.ts";
import { shellQuote } from "../../../platform/shell.ts";
import { currentHead } from "../../../recording/head.ts";
import { forChanges } from "../../../store/mod.ts";
import { count, visible } from "../../../support/text.ts";
import { changeTeammates, namedTeammates } from "../../../sync/authors.ts";
import { connect } from "../../../sync/connection.ts";
import { pullFrom } from "../../../sync/receive/pull.ts";
import { type Arguments, UsageError } from "../../arguments.ts";
import type { Command } from "../../command.ts";
import { intakeProgress, skippedLines } from "../../sharing_views.ts";

const MOST_AUTHORS_NAMED = 10;

export const pull: Command = {
  summary: "Take in your episodes from other clones, by way of a git remote",
  operands: "[remote]",
  flags: {
    author: { value: "email", help: "this teammate's too, from now on; repeatable" },
    without: { value: "email", help: "remove this teammate's, and take no more; repeatable" },
  },
  readsHistory: true,

  async run(invocation) {
    const { args, directory, command } = invocation;
    if (args.words.length > 1) throw new UsageError("Name one remote.");
    const [added, dropped] = [addresses(args, "author"), addresses(args, "without")];
    const branch = (await currentHead(invocation.workspace, Budget.fromNow(Infinity)))?.branch;
    const destination = { direction: "fetch", typed: args.words[0], directory, branch } as const;
    const [connection] = await connect(invocation.workspace, destination);
    if (!connection) throw new UsageError("Name a remote that has a URL.");
    const workspace = forChanges(connection.workspace);
    const removed = added.length + dropped.length > 0
      ? await changeTeammates(workspace.store, added, dropped)
      : [];

    const result = await pullFrom({ ...connection, workspace }, intakeProgress(invocation));
    const { pulled, deleted, skipped, otherAuthors } = result;
    if (pulled.length > 0) indexAll(workspace);
    const { label } = connection.remote;
    const words = ["pull", ...args.words.length > 0 ? [shellQuote(label)] : []].join(" ");
    return {
      json: { remote: label, ...result, deleted: [...removed, ...deleted] },
      lines: [
        ...skippedLines(skipped),
        pulled.length > 0
          ? `Pulled ${count(pulled.length, "episode")} from ${visible(label)}.`
          : `${visible(label)} has no new episode for ${
            visible([connection.email, ...namedTeammates(workspace.store)].join(" or "))
          }.`,
        ...(removed.length > 0
          ? [`Removed ${count(removed.length, "episode")} of ${visible(dropped.join(" and "))}.`]
          : []),
        ...(deleted.length > 0
          ? [`Deleted ${count(deleted.length, "episode")} that the author has forgotten.`]
          : []),
        ...otherAuthors.filter((author) => !dropped.includes(author)).slice(0, MOST_AUTHORS_NAMED)
          .map((author) =>
            `To take in a teammate's too: ${
              command(visible(`${words} --author=${shellQuote(author)}`))
            }`
          ),
      ],
    };
  },
};

function addresses(args: Arguments, flag: string): string[] {
  return args.all(flag).map((typed) => {
    const address = emailAddress(typed);
    if (address) return address;
    throw new UsageError(
      `--${flag} takes an address as git has it in user.email, and "${typed}" is none.`,
    );
  });
}
