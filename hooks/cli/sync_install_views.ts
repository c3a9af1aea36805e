// What `install --sync` asks and prints.

import { Budget } from "../budget/budget.ts";
import type { SyncReport } from "../install/reports.ts";
import { EARLIER, HOOK } from "../install/sync/hook_script.ts";
import { namedRemote } from "../install/sync/setup.ts";
import { shellQuote } from "../platform/shell.ts";
import { currentHead } from "../recording/head.ts";
import { forChanges } from "../store/mod.ts";
import { visible } from "../support/text.ts";
import { requireRepository } from "../sync/connection.ts";
import { agree, agreementOn, isAgreedInFull } from "../sync/send/agreements.ts";
import { waitingFor } from "../sync/send/waiting.ts";
import type { Invocation } from "./command.ts";
import { shownPath } from "./diff.ts";
import type { Install } from "./install_views.ts";
import { askToSend, previewOf } from "./sharing_views.ts";

const HOOK_ACTIONS: Record<Exclude<SyncReport["hook"]["action"], "left">, string> = {
  created: "new",
  chained: `new, and runs yours first, as ${HOOK}${EARLIER}`,
  configured: "added there",
  rewritten: "brought up to date",
  unchanged: "already runs capture",
};

/** Asks about each of the remote's URLs, and tells whether all are agreed to now. */
export async function askToSync(invocation: Invocation, name: string): Promise<boolean> {
  const workspace = forChanges(invocation.workspace);
  const selection = [(await currentHead(workspace, Budget.fromNow(Infinity)))?.branch ?? null];
  for (const remote of namedRemote(workspace, name).pushed) {
    if (isAgreedInFull(workspace.store, remote.url)) continue;
    const query = { repository: requireRepository(workspace), url: remote.url, selection };
    const { lines } = previewOf(invocation, remote, (await waitingFor(workspace, query)).files);
    if (!await askToSend(invocation, remote, lines)) return false;
    agree(workspace.store, remote);
  }
  return true;
}

export function syncLines({ paint, command, args, root, sync, workspace }: Install): string[] {
  if (!sync) return [];
  const { remote, hook, isAgreed } = sync;
  const [name, path] = [visible(remote), shownPath(root, hook.path)];
  const caveat = args.has("dry-run") || args.has("check") ? ", if it were installed" : "";
  const lines = ["", `${paint("bold", `Sync with ${name}`)}${caveat}:`];
  if (hook.action === "left") {
    lines.push(
      `  Plain git carries no episode yet. Left ${path} as it is, because ${hook.reason}.`,
      "  Make it an executable shell script with this line, ahead of any that reads its input:",
      `    ${hook.line}`,
    );
  } else lines.push(`  Hook in ${path}: ${HOOK_ACTIONS[hook.action]}`);
  if (hook.reason?.includes("lefthook")) {
    lines.push("  For lefthook, put it in lefthook.yml, with {1} for $1 and `use_stdin: true`.");
  }
  const condition = hook.action === "left" ? "With that line, " : "";
  const hasOldAgreement = namedRemote(workspace, remote).pushed
    .some(({ url }) => agreementOn(workspace.store, url));
  const held = hasOldAgreement ? "None of a merged branch" : "None";
  const sending = isAgreed
    ? `\`git push\` sends those of its branches to all who can read ${name}.`
    : `${held} is sent until you have seen what would go, and agreed: ${
      command(visible(`push ${shellQuote(remote)}`))
    }`;
  return [...lines, `${condition}\`git pull\` brings episodes. ${sending}`];
}
