import { Budget } from "../../../budget/budget.ts";
import { shortId } from "../../../episode/ids.ts";
import { currentHead } from "../../../recording/head.ts";
import { forChanges, withWholeIndex } from "../../../store/mod.ts";
import { count, visible } from "../../../support/text.ts";
import { connect, type Connection } from "../../../sync/connection.ts";
import { agree, agreementOn, isAgreedInFull } from "../../../sync/send/agreements.ts";
import { type PushResult, pushTo } from "../../../sync/send/push.ts";
import { isKnownBranch, type Selection } from "../../../sync/send/selection.ts";
import { waitingFor, waitingWithdrawals } from "../../../sync/send/waiting.ts";
import { UsageError } from "../../arguments.ts";
import { type Command, EXIT, type Invocation } from "../../command.ts";
import { canAsk } from "../../confirmation.ts";
import { askToSend, exposureLine, previewOf, slowProgress } from "../../sharing_views.ts";

const NOTHING: PushResult = { pushed: [], withdrawn: [], deleted: [], skipped: [], unagreed: [] };

interface Report {
  result: PushResult;
  lines: string[];
  /** Why nothing was sent. */
  refusal?: string;
}

export const push: Command = {
  summary: "Send this branch's thread to a git remote, and withdraw what you have forgotten",
  operands: "[remote]",
  flags: {
    all: { help: "the episodes of every branch" },
    branch: { value: "name", help: "that branch's thread; repeatable" },
    "dry-run": { help: "list what would go, and send nothing" },
    yes: { short: "y", help: "agree that this remote's readers may read your episodes" },
  },
  readsHistory: true,

  async run(invocation) {
    const { args, workspace, directory } = invocation;
    if (args.words.length > 1) throw new UsageError("Name one remote.");
    if (args.has("all") && args.has("branch")) {
      throw new UsageError("Use --all or --branch, not both.");
    }
    const branch = (await currentHead(workspace, Budget.fromNow(Infinity)))?.branch ?? null;
    const selection = args.has("all") ? "all" : args.has("branch") ? args.all("branch") : [branch];
    const destination = { direction: "push", typed: args.words[0], directory, branch } as const;
    const connections = await connect(workspace, destination);
    const unknown = args.all("branch").find((name) => !isKnownBranch(workspace, name));
    if (unknown) {
      throw new UsageError(`This clone has no branch "${unknown}", and no episode of one.`);
    }
    const act = args.has("dry-run") ? rehearse : send;
    const reports: Report[] = [];
    for (const connection of connections) {
      reports.push(await act(invocation, connection, selection));
    }
    const all = <Key extends keyof PushResult>(
      key: Key,
    ) => [...new Set(reports.flatMap(({ result }): unknown[] => result[key]))];
    const refusal = reports.find((report) => report.refusal)?.refusal;
    return {
      json: {
        remote: connections[0]?.remote.label,
        pushed: all("pushed"),
        withdrawn: all("withdrawn"),
        deleted: all("deleted"),
        skipped: all("skipped"),
      },
      lines: reports.flatMap(({ lines }) => lines),
      aside: refusal ??
        (args.has("json") && all("unagreed").length > 0
          ? "Episodes of merged branches wait until you agree, with --yes."
          : undefined),
      exit: refusal ? EXIT.failure : all("skipped").length > 0 ? EXIT.incomplete : EXIT.fine,
    };
  },
};

async function previewFor(
  invocation: Invocation,
  { workspace, git: { repository }, remote }: Connection,
  selection: Selection,
  mostListed?: number,
) {
  const reader = { ...workspace, store: withWholeIndex(workspace.store) };
  const { files, merged } = await waitingFor(reader, { repository, url: remote.url, selection });
  const { ids, lines } = previewOf(invocation, remote, files, mostListed);
  const withdrawn = waitingWithdrawals(workspace.store, remote.url).map(({ id }) => id);
  if (withdrawn.length > 0) lines.push(`Would withdraw ${withdrawn.map(shortId).join(", ")}.`);
  return { ids, lines, withdrawn, merged };
}

async function rehearse(
  invocation: Invocation,
  connection: Connection,
  selection: Selection,
): Promise<Report> {
  const { workspace, remote } = connection;
  const { ids, lines, withdrawn } = await previewFor(invocation, connection, selection, Infinity);
  if (!isAgreedInFull(workspace.store, remote.url)) lines.push(exposureLine(remote));
  return { result: { ...NOTHING, pushed: ids, withdrawn }, lines };
}

async function send(
  invocation: Invocation,
  connection: Connection,
  selection: Selection,
): Promise<Report> {
  const { remote, workspace: { store } } = connection;
  const isNew = !agreementOn(store, remote.url);
  let agrees = invocation.args.has("yes");
  if (!agrees && !isAgreedInFull(store, remote.url)) {
    const { lines, merged } = await previewFor(invocation, connection, selection);
    if (isNew && !canAsk(invocation)) {
      const refusal =
        `Nothing was sent. The first push to ${remote.label} needs a terminal, or --yes.`;
      return { result: NOTHING, lines: [...lines, exposureLine(remote)], refusal };
    }
    // An agreement that does not cover merged branches holds for the rest, whatever the answer.
    agrees = (isNew || merged.length > 0) && canAsk(invocation) &&
      await askToSend(invocation, remote, lines);
    if (isNew && !agrees) return { result: NOTHING, lines: [], refusal: "Nothing was sent." };
  }
  const workspace = forChanges(connection.workspace);
  if (agrees) agree(workspace.store, remote);
  const report = slowProgress(invocation);
  const onProgress = (episodes: number) =>
    report(`Packing episode ${episodes} for ${remote.label}`);
  const result = await pushTo({ ...connection, workspace }, { selection, onProgress });
  return { result, lines: resultLines(visible(remote.label), result, selection) };
}

function resultLines(
  label: string,
  { pushed, withdrawn, deleted, skipped, unagreed }: PushResult,
  selection: Selection,
): string[] {
  const scope = selection === "all" ? "" : " of this thread. --all sends every branch's";
  return [
    ...skipped.map(({ id, reason }) => visible(`Skipped ${shortId(id)}: ${reason}.`)),
    pushed.length > 0 && `Pushed ${count(pushed.length, "episode")} to ${label}.`,
    withdrawn.length > 0 && `Withdrew ${withdrawn.map(shortId).join(", ")} from ${label}.`,
    deleted.length > 0 &&
    `Deleted ${count(deleted.length, "episode")} that you forgot in another clone.`,
    unagreed.length > 0 &&
    `Kept back ${
      count(unagreed.length, "episode")
    } of merged branches, which you have not agreed to send. That needs a terminal, or --yes.`,
    pushed.length + withdrawn.length === 0 && `${label} lacks no closed episode${scope}.`,
  ].filter((line) => line !== false);
}
