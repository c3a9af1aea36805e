import { Budget } from "../../../budget/budget.ts";
import { Deadline } from "../../../budget/deadline.ts";
import { isDryRun, pushArgumentsAbove, pushedBranches } from "../../../git/exchange/pre_push.ts";
import { withoutCredentials } from "../../../git/exchange/remotes.ts";
import { runAgainApart } from "../../../platform/spawn_sync.ts";
import { shellQuote } from "../../../platform/shell.ts";
import { currentHead } from "../../../recording/head.ts";
import { recover, unsettledEpisodes } from "../../../recording/recover.ts";
import { forChanges } from "../../../store/mod.ts";
import { errorMessage } from "../../../support/errors.ts";
import { MINUTE_MS } from "../../../support/time.ts";
import { connect, requireRepository } from "../../../sync/connection.ts";
import { agreementOn, allAgreements } from "../../../sync/send/agreements.ts";
import { pushTo } from "../../../sync/send/push.ts";
import { isPushDue } from "../../../sync/send/waiting.ts";
import { UsageError } from "../../arguments.ts";
import type { Command, Invocation } from "../../command.ts";

/** The person's own push waits no longer than this. What is left goes on apart from it. */
const WAIT_MS = 1000;
const LONGEST_PUSH_MS = 10 * MINUTE_MS;
/** Nobody is there to type a password. */
const NO_QUESTIONS = { GIT_TERMINAL_PROMPT: "0", GCM_INTERACTIVE: "never" };

export const prePush: Command = {
  summary: "What git's pre-push hook runs: push the threads of the branches being pushed",
  operands: "<remote> <url> [branch...]",
  flags: { wait: { help: "push the named branches' threads to the end, and fail if that fails" } },

  async run(invocation) {
    const [name, url, ...branches] = invocation.args.words;
    if (name === undefined || url === undefined) {
      throw new UsageError('Give it the hook\'s arguments, as in: capture pre-push "$1" "$2"');
    }
    const remark = invocation.args.has("wait")
      ? await pushIfDue(invocation, name, url, branches)
      : await startPush(invocation, name, url).catch((error) =>
        `episodes were not pushed: ${errorMessage(error)}`
      );
    return { json: {}, lines: [], aside: remark ? `capture: ${remark}` : undefined };
  },
};

/** Gives what the person should be told, if anything. */
async function startPush(
  invocation: Invocation,
  name: string,
  url: string,
): Promise<string | undefined> {
  const { workspace, directory, command, launch: { script, stdin } } = invocation;
  const { store, env, parentPid } = workspace;
  if (!agreementOn(store, withoutCredentials(url))) {
    // Whoever has agreed to another remote has left this one out on purpose, unless its URL has changed.
    const labels = allAgreements(store).map(({ label }) => label);
    return labels.length > 0 && !labels.includes(name)
      ? undefined
      : `no episode is sent until you have agreed: ${
        command(`push ${shellQuote(withoutCredentials(name))}`)
      }`;
  }
  const pushArgs = pushArgumentsAbove(parentPid, env);
  if (isDryRun(pushArgs)) return;
  const { text } = await import("node:stream/consumers");
  const input = stdin.isTTY ? "" : await text(stdin);
  const head = await currentHead(workspace, Budget.fromNow(WAIT_MS));
  const git = { repository: requireRepository(workspace), env, deadline: new Deadline(Infinity) };
  const branches = await pushedBranches(git, {
    remote: name,
    input,
    args: pushArgs,
    current: head?.branch,
  });
  const args = [script, "pre-push", "--wait", "-C", directory, "--", name, url, ...branches];
  const status = await runAgainApart(args, { ...env, ...NO_QUESTIONS }, WAIT_MS);
  return status ? `episodes were not pushed. To see why: ${command("doctor")}` : undefined;
}

async function pushIfDue(
  invocation: Invocation,
  name: string,
  url: string,
  selection: string[],
): Promise<undefined> {
  const [workspace, deadline] = [forChanges(invocation.workspace), new Deadline(LONGEST_PUSH_MS)];
  const query = {
    repository: requireRepository(workspace),
    url: withoutCredentials(url),
    selection,
  };
  if (!agreementOn(workspace.store, query.url)) return;
  await recover(workspace, unsettledEpisodes(workspace.store), deadline);
  if (!isPushDue(workspace, query)) return;
  const destination = {
    direction: "push",
    typed: name,
    directory: invocation.directory,
    branch: null,
  } as const;
  for (const connection of await connect(workspace, destination, deadline)) {
    if (connection.remote.url === query.url) await pushTo(connection, { selection });
  }
}
