import process from "node:process";
import { Budget } from "../../../budget/budget.ts";
import { Deadline } from "../../../budget/deadline.ts";
import { branchesAboutToGo, gitsAbove, sendsNothing } from "../../../git/exchange/git_hooks.ts";
import { withoutCredentials } from "../../../git/exchange/remotes.ts";
import { gitOnRemote } from "../../../git/run.ts";
import { Clone, planHook } from "../../../install/sync/hook_plan.ts";
import { leftovers } from "../../../install/sync/move_over.ts";
import { readSetup } from "../../../install/sync/setup.ts";
import { currentHead } from "../../../recording/head.ts";
import { forChanges } from "../../../store/mod.ts";
import { errorMessage } from "../../../support/errors.ts";
import { LONGEST_EXCHANGE_MS } from "../../../sync/cache.ts";
import { connect, requireRepository } from "../../../sync/connection.ts";
import { FETCHED_REFS } from "../../../sync/format.ts";
import { agreementOn } from "../../../sync/send/agreements.ts";
import { pushTo } from "../../../sync/send/push.ts";
import { UsageError } from "../../arguments.ts";
import { type Command, EXIT, type Invocation } from "../../command.ts";
import { hookInput, moveOverFirst } from "../../sharing_views.ts";
import { NO_LISTING, startPush } from "./in_background.ts";

export const prePush: Command = {
  summary: "For a pre-push hook of your own: push the threads of the branches being pushed",
  operands: "<remote> <url> [branch...]",
  flags: { wait: { help: "push the named branches' threads to the end, and fail if that fails" } },

  async run(invocation) {
    const [name, url, ...branches] = invocation.args.words;
    if (name === undefined || url === undefined) {
      throw new UsageError('Give it the hook\'s arguments, as in: capture pre-push "$1" "$2"');
    }
    if (invocation.args.has("wait")) {
      const isWhole = await pushToEnd(invocation, name, withoutCredentials(url), branches);
      return { json: {}, lines: [], exit: isWhole ? EXIT.fine : EXIT.incomplete };
    }
    const remark = await beforePush(invocation, name, url)
      .catch((error) => `episodes were not pushed: ${errorMessage(error)}`);
    return { json: {}, lines: [], aside: remark && `capture: ${remark}` };
  },
};

async function beforePush(invocation: Invocation, name: string, url: string) {
  const { workspace, workspace: { env, parentPid } } = invocation;
  const repository = requireRepository(workspace);
  const git = { repository, env, deadline: new Deadline(Infinity) };
  const gits = await gitsAbove(parentPid, env);
  const push = gits?.find(({ verb }) => verb === "push");
  const args = push?.args;
  if (sendsNothing(args)) return;
  const input = await hookInput(invocation);

  const blockedLfs = leftovers(workspace)?.blockedLfs;
  await moveOverFirst(invocation);
  // The hook of release 0.3.4 ignores this command's status, so only a signal can stop the push.
  const stop = (reason: string) => {
    workspace.progress(`capture: ${reason}. Push again.`);
    if (push) process.kill(push.pid);
    return undefined;
  };
  if (/^refs\/(?:prefetch\/)?capture-remotes\/\S+ 0*[1-9a-f]/m.test(input)) {
    return stop(`this push would have copied the episodes in ${FETCHED_REFS}`);
  }
  // Git runs the hook of LFS only from the next push on.
  if (blockedLfs && (await gitOnRemote(git, ["lfs", "pre-push", name, url], {}, [input])).status) {
    return stop("Git LFS could not upload its objects");
  }
  if (args && willHookRun(new Clone(repository, env), name)) return;
  if (!gits) return NO_LISTING;
  const current = (await currentHead(workspace, Budget.fromNow(Infinity)))?.branch;
  const branches = await branchesAboutToGo(git, { remote: name, args, current }, input);
  return await startPush(invocation, { name, url, branches });
}

/** The hook of `install --sync` knows whether a push has succeeded, if git tracks the remote's branches. */
function willHookRun(clone: Clone, remote: string): boolean {
  const setup = readSetup(clone.repository);
  return !!setup && planHook(clone, setup.runtime).action === "unchanged" &&
    !!clone.ask("config", "--get-all", `remote.${remote}.fetch`)?.includes("refs/heads/*:");
}

/** Tells whether all went that should. */
async function pushToEnd(invocation: Invocation, typed: string, url: string, selection: string[]) {
  const { directory } = invocation;
  const workspace = forChanges(invocation.workspace);
  if (!agreementOn(workspace.store, url)) return true;
  // With reftable, this is what reads the branches.
  await currentHead(workspace, Budget.fromNow(Infinity));
  const destination = { direction: "push", typed, directory, branch: null } as const;
  const connections = await connect(workspace, destination, new Deadline(LONGEST_EXCHANGE_MS));
  const connection = connections.find(({ remote }) => remote.url === url);
  return !connection || (await pushTo(connection, { selection })).unagreed.length === 0;
}
