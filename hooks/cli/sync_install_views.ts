// What `install --sync` asks and prints.

import { Budget } from "../budget/budget.ts";
import type { SyncReport } from "../install/reports.ts";
import { EARLIER_HOOK } from "../install/sync/hook_script.ts";
import { namedRemote } from "../install/sync/setup.ts";
import { shellQuote } from "../platform/shell.ts";
import { currentHead } from "../recording/head.ts";
import { forChanges } from "../store/mod.ts";
import { visible } from "../support/text.ts";
import { requireRepository } from "../sync/connection.ts";
import { agreementOn, saveAgreement } from "../sync/send/agreements.ts";
import { waitingFor } from "../sync/send/waiting.ts";
import type { Invocation } from "./command.ts";
import { shownPath } from "./diff.ts";
import type { Install } from "./install_views.ts";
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
    const { lines } = previewOf(invocation, remote, waitingFor(workspace, query).files);
    if (!await askToSend(invocation, remote, lines)) return false;
    saveAgreement(workspace.store, remote);
  }
  return true;
}

export function syncLines({ paint, command, args, root, sync }: Install): string[] {
  if (!sync) return [];
  const { remote, refspec, hook, isAgreed, isPulledFrom, isPartialClone } = sync;
  const [name, path] = [visible(remote), shownPath(root, hook.path)];
  const on = (words: string) => command(visible(`${words} ${shellQuote(remote)}`));
  const caveat = args.has("dry-run") || args.has("check") ? ", if it were installed" : "";
  const state = refspec.action === "added" ? "new" : "already there";
  const lines = [
    "",
    `${paint("bold", `Sync with ${name}`)}${caveat}:`,
    `  Fetch refspec ${visible(refspec.value)}: ${state}`,
  ];
  if (hook.action === "left") {
    lines.push(
      `  Left ${path} as it is, because ${hook.reason}. Add this line at the end of your pre-push hook:`,
      `    ${visible(hook.line)}`,
    );
  } else lines.push(`  Hook ${path}: ${HOOK_ACTIONS[hook.action]}`);
  if (hook.reason?.includes("lefthook")) {
    lines.push("  In lefthook.yml, write {1} and {2} for $1 and $2, and set `use_stdin: true`.");
  }
  if (isPartialClone) {
    const warning = `a partial clone's \`git pull\` brings no episode's text. Use: ${on("pull")}`;
    lines.push(`${paint("yellow", "Warning:")} ${warning}`);
  }
  const fetch = isPulledFrom ? "git pull" : `git fetch ${visible(shellQuote(remote))}`;
  const condition = hook.action === "left" ? "With that line, " : "";
  const sending = isAgreed
    ? `${condition}\`git push\` sends those of its branches to all who can read ${name}.`
    : `None is sent until you have seen what would go, and agreed: ${on("push")}`;
  return [...lines, `\`${fetch}\` brings episodes. ${sending}`];
}
