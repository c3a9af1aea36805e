// What the commands say about other clones and remotes.

import { shortId } from "../episode/ids.ts";
import { titleOf } from "../episode/title.ts";
import type { Remote } from "../git/exchange/remotes.ts";
import { moveOver, takeInLeftovers } from "../install/sync/move_over.ts";
import { shellQuote } from "../platform/shell.ts";
import type { Reach } from "../recording/forgetting/everywhere.ts";
import { errorMessage } from "../support/errors.ts";
import { count, keepStart, oneLine, visible } from "../support/text.ts";
import type { IntakeResult } from "../sync/receive/intake.ts";
import { agreedRemotes } from "../sync/send/agreements.ts";
import type { OutgoingFile } from "../sync/send/outgoing.ts";
import { waitingWithdrawals } from "../sync/send/waiting.ts";
import type { Invocation } from "./command.ts";
import { confirm } from "./confirmation.ts";
import { type Cell, table } from "./terminal.ts";

const PROGRESS_EVERY_MS = 1000;
const MOST_NAMED = 20;

/** Makes a function that reports progress once a second, by default not in the first. */
export function slowProgress(
  { workspace: { clock, progress } }: Invocation,
  { startsAtOnce = false } = {},
): (text: string) => void {
  let lastMs = startsAtOnce ? -Infinity : clock();
  return (text) => {
    if (Math.abs(clock() - lastMs) < PROGRESS_EVERY_MS) return;
    lastMs = clock();
    progress(text);
  };
}

export function intakeProgress(invocation: Invocation): (done: number, total: number) => void {
  const report = slowProgress(invocation);
  return (done, total) => report(`Taking in file ${done} of ${total}`);
}

/** The command goes on even if this fails. */
export async function moveOverFirst(invocation: Invocation): Promise<void> {
  const { workspace, workspace: { progress }, source } = invocation;
  const report = (error: unknown) => progress(`capture: ${errorMessage(error)}`);
  await takeInLeftovers(workspace, intakeProgress(invocation)).catch(report);
  try {
    for (const line of moveOver(workspace, source)) progress(`capture: ${line}`);
  } catch (error) {
    report(error);
  }
}

/** Reads what git gives its hook. */
export async function hookInput({ launch: { stdin } }: Invocation): Promise<string> {
  const { text } = await import("node:stream/consumers");
  return stdin.isTTY ? "" : await text(stdin);
}

export function skippedLines(skipped: IntakeResult["skipped"]): string[] {
  const more = skipped.length - MOST_NAMED;
  return [
    ...skipped.slice(0, MOST_NAMED).map(({ ref, path, reason }) =>
      visible(
        `Skipped ${path ? `${keepStart(path, 200)} in ` : ""}${keepStart(ref, 200)}: ${reason}.`,
      )
    ),
    ...(more > 0 ? [`Skipped ${more} more. \`pull --json\` names them all.`] : []),
  ];
}

/** Lists what would be sent, the newest first. */
export function previewOf(
  { paint }: Invocation,
  { label }: Remote,
  files: Iterable<OutgoingFile>,
  mostListed = MOST_NAMED,
): { ids: string[]; lines: string[] } {
  const entries: { id: string; at: string; row: Cell[] }[] = [];
  let bytes = 0;
  for (const { episode, size } of files) {
    bytes += size;
    if (!episode) continue;
    const { id, opened: { at }, branch, notes, ended, continuation } = episode;
    const noted = notes.length > 0
      ? `[${ended ? "" : "only "}${count(notes.length, "note")}] `
      : "";
    const title = (ended && continuation && titleOf({ ...episode, continuation })) ||
      notes[0]?.text;
    const row: Cell[] = [
      ["yellow", `  ${shortId(id)}`],
      ["dim", at.slice(0, 10)],
      ["cyan", keepStart(oneLine(branch ?? "-"), 30)],
      noted + keepStart(oneLine(title?.slice(0, 1000) ?? ""), 72),
    ];
    entries.push({ id, at, row });
  }
  entries.sort((a, b) => a.at < b.at ? 1 : -1);
  const more = entries.length - mostListed;
  const lines = entries.length === 0 ? [`No episode waits to be sent to ${visible(label)}.`] : [
    `${count(entries.length, "episode")} (${Math.ceil(bytes / 1000)} KB) would go to ${
      visible(label)
    }:`,
    ...table(entries.slice(0, mostListed).map(({ row }) => row), paint),
    ...(more > 0 ? [`  and ${more} more, which \`push --dry-run\` lists`] : []),
  ];
  return { ids: entries.map(({ id }) => id), lines };
}

export function exposureLine({ url }: Remote): string {
  return `Everyone who can read ${
    visible(url)
  } can then read the prompts, answers, commands and notes that you push, with those of branches that are merged into a pushed one.`;
}

/** Shows the preview on the terminal, and asks whether to send to the remote from now on. */
export function askToSend(
  invocation: Invocation,
  remote: Remote,
  preview: string[],
): Promise<boolean> {
  const question = `Send episodes to ${visible(remote.label)}, now and later?`;
  return confirm(invocation, [...preview, exposureLine(remote)], question);
}

/** Says how far a deletion has reached beyond this clone. */
export function reachLines({ clones, failures, isKeptWithUser }: Reach): string[] {
  return [
    ...clones.map((folder) => `Deleted the copy in ${folder} too.`),
    ...failures.map((failure) => `Another of your clones may keep a copy: ${failure}`),
    ...isKeptWithUser ? [] : [
      "Your home could not be written, so `import` in another clone would bring it back. " +
      "Run `doctor --fix` here once it can be.",
    ],
  ].map(visible);
}

/** Names the remotes that still hold something which has been forgotten or removed. */
export function withdrawalHints({ workspace, command }: Invocation, wasPulled = false): string[] {
  const hints = agreedRemotes(workspace).flatMap(({ url, label }) =>
    waitingWithdrawals(workspace.store, url).length > 0
      ? `It stays on ${visible(label)} until you run: ${
        command(visible(`push ${shellQuote(label)}`))
      }`
      : []
  );
  return hints.length === 0 && wasPulled
    ? [`It stays on the remote that it came from until you run: ${command("push")}`]
    : hints;
}
