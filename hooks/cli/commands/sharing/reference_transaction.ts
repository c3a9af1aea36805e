import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { Budget } from "../../../budget/budget.ts";
import { Deadline } from "../../../budget/deadline.ts";
import {
  bringsBranches,
  type GitProcess,
  gitsAbove,
  sendsNothing,
  sourceOf,
} from "../../../git/exchange/git_hooks.ts";
import { hookFolder } from "../../../install/sync/hook_script.ts";
import { currentHead } from "../../../recording/head.ts";
import { forChanges, type Workspace } from "../../../store/mod.ts";
import { errorMessage } from "../../../support/errors.ts";
import { writePrivate } from "../../../support/files.ts";
import { MINUTE_MS } from "../../../support/time.ts";
import { LONGEST_EXCHANGE_MS } from "../../../sync/cache.ts";
import { connect, remoteSettings, requireRepository } from "../../../sync/connection.ts";
import { pullFrom } from "../../../sync/receive/pull.ts";
import { waitingFor } from "../../../sync/send/waiting.ts";
import { UsageError } from "../../arguments.ts";
import type { Command, Invocation } from "../../command.ts";
import { hookInput } from "../../sharing_views.ts";
import { NO_LISTING, startPull, startPush } from "./in_background.ts";

type Remarks = (string | undefined)[];

export const referenceTransaction: Command = {
  summary: "What the git hook of `install --sync` runs: push after a push, and pull after a fetch",
  operands: "[remote]",
  flags: { wait: { help: "pull from the remote to the end, and fail if that fails" } },

  async run(invocation) {
    if (invocation.args.has("wait")) {
      await pullToEnd(invocation);
      return { json: {}, lines: [] };
    }
    const remarks = await afterGit(invocation)
      .catch((error) => [`no episode travelled: ${errorMessage(error)}`]);
    for (const remark of new Set(remarks)) {
      if (remark) invocation.workspace.progress(`capture: ${remark}`);
    }
    return { json: {}, lines: [] };
  },
};

async function afterGit(invocation: Invocation): Promise<Remarks> {
  const { workspace } = invocation;
  const [input, gits] = await Promise.all([
    hookInput(invocation),
    gitsAbove(workspace.parentPid, workspace.env),
  ]);
  if (!gits) return [NO_LISTING];
  if (gits[0]?.verb === "push") return await afterPush(invocation, gits[0], input);
  if (!gits.some(bringsBranches) || wasServed(workspace, "fetch", gits)) return [];
  return await Promise.all(
    remoteSettings(workspace).synced.map((name) => startPull(invocation, name)),
  );
}

/** `input` has a commit and a name for each remote-tracking ref that the push has set. */
async function afterPush(
  invocation: Invocation,
  push: GitProcess,
  input: string,
): Promise<Remarks> {
  const { workspace } = invocation;
  if (sendsNothing(push.args)) return [];
  const [settings, repository] = [remoteSettings(workspace), requireRepository(workspace)];
  const git = { repository, env: workspace.env, deadline: new Deadline(Infinity) };
  const moves = [...input.matchAll(/(\w+) refs\/remotes\/(\S+)/g)];
  const name = settings.names.toSorted((a, b) => b.length - a.length)
    .find((each) => moves[0]?.[2]?.startsWith(`${each}/`));
  if (name === undefined) return [];
  const current = (await currentHead(workspace, Budget.fromNow(Infinity)))?.branch;
  const branches = (await Promise.all(
    moves.map(([, commit = "", ref = ""]) =>
      sourceOf(git, { remote: name, args: push.args, current }, {
        name: ref.slice(name.length + 1),
        commit,
      })
    ),
  )).filter((branch) => branch !== undefined);

  // Git runs the hook for each branch. Only the first waits, and asks the remote with nothing to send.
  const isFirst = !wasServed(workspace, "push", [push]);
  return await Promise.all(
    settings.resolve(name, "push").map(async ({ url }) => {
      const query = { repository, url, selection: branches };
      if (!isFirst && (await waitingFor(workspace, query)).files.next().done) return undefined;
      const remark = await startPush(invocation, { name, url, branches }, { waits: isFirst });
      return isFirst ? remark : undefined;
    }),
  );
}

/** Notes that the hook has run for these processes, and tells whether it had for one of them. */
function wasServed(workspace: Workspace, verb: string, gits: GitProcess[]): boolean {
  const folder = join(hookFolder(requireRepository(workspace)), "served");
  const paths = gits.map(({ pid }) => join(folder, `${verb}-${pid}`));
  const isKnown = paths.some((path) =>
    workspace.clock() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) < MINUTE_MS
  );
  if (!isKnown) rmSync(folder, { recursive: true, force: true });
  for (const path of paths) writePrivate(path, "");
  return isKnown;
}

async function pullToEnd({ args: { words: [typed] }, directory, workspace }: Invocation) {
  const destination = { direction: "fetch", typed, directory, branch: null } as const;
  const deadline = new Deadline(LONGEST_EXCHANGE_MS);
  const [connection] = await connect(forChanges(workspace), destination, deadline);
  if (!connection) throw new UsageError("Name a remote that has a URL.");
  await pullFrom(connection);
}
