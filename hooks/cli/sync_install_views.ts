// What `install --sync` asks and prints.

import { Budget } from "../budget/budget.ts";
import type { InstallResult, SyncReport } from "../install/reports.ts";
import { EARLIER_HOOK } from "../install/sync/hook_script.ts";
import { namedRemote } from "../install/sync/setup.ts";
import { displayPath } from "../install/target.ts";
import { shellQuote } from "../platform/shell.ts";
import { currentHead } from "../recording/head.ts";
import { forChanges } from "../store/mod.ts";
import { visible } from "../support/text.ts";
import { requireRepository } from "../sync/connection.ts";
import { agreementOn, saveAgreement } from "../sync/send/agreements.ts";
import { waitingFor } from "../sync/send/waiting.ts";
import type { Invocation } from "./command.ts";
import { askToSend, previewOf } from "./sharing_views.ts";

const HOOK_ACTIONS: Record<Exclude<SyncReport["hook"]["action"], "left">, string> = {
  created: "new",
  chained: `new, and runs yours first, as ${EARLIER_HOOK}`,
  rewritten: "brought up to date",
  unchanged: "already runs capture",
};

/** Asks about each of the remote's URLs, and tells whether all are agreed to now. */
export async function askToSync(invocation: Invocation, name: string): Promise<boolean> {
  const workspace = forChanges(invocation.workspace);
  const selection = [(await currentHead(workspace, Budget.fromNow(Infinity)))?.branch ?? null];
  for (const remote of namedRemote(workspace, name).pushed) {
    if (agreementOn(workspace.store, remote.url)) continue;
    const query = { repository: requireRepository(workspace), url: remote.url, selection };
    if (
      !await askToSend(
        invocation,
        remote,
        previewOf(invocation, remote, waitingFor(workspace, query).files),
      )
    ) return false;
    saveAgreement(workspace.store, remote);
  }
  return true;
}

export function syncLines(
  { paint, command, args }: Invocation,
  { root, sync }: InstallResult,
): string[] {
  if (!sync) return [];
  const { remote, refspec, hook, isAgreed, isPulledFrom, isPartialClone } = sync;
  const [name, path] = [visible(remote), visible(displayPath(root, hook.path))];
  const on = (words: string) => command(visible(`${words} ${shellQuote(remote)}`));
  return [
    "",
    `${paint("bold", `Sync with ${name}`)}${
      args.has("dry-run") || args.has("check") ? ", if it were installed" : ""
    }:`,
    `  Fetch refspec ${visible(refspec.value)}: ${
      refspec.action === "added" ? "new" : "already there"
    }`,
    ...(hook.action === "left"
      ? [
        `  Left ${path} as it is, because ${hook.reason}. Add this line at the end of your pre-push hook:`,
        `    ${visible(hook.line)}`,
        "  In lefthook.yml, write {1} and {2} for $1 and $2, and set `use_stdin: true`.",
      ].slice(0, hook.reason?.includes("lefthook") ? 3 : 2)
      : [`  Hook ${path}: ${HOOK_ACTIONS[hook.action]}`]),
    ...(isPartialClone
      ? [
        `${
          paint("yellow", "Warning:")
        } a partial clone's \`git pull\` brings no episode's text. Use: ${on("pull")}`,
      ]
      : []),
    `\`${
      isPulledFrom ? "git pull" : `git fetch ${visible(shellQuote(remote))}`
    }\` brings episodes. ` +
    (isAgreed
      ? `${
        hook.action === "left" ? "With that line, " : ""
      }\`git push\` sends those of its branches to all who can read ${name}.`
      : `None is sent until you have seen what would go, and agreed: ${on("push")}`),
  ];
}
