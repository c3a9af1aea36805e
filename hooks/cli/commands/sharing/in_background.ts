// What git's hooks share: they start a push or a pull apart, and wait for it only a little.

import { withoutCredentials } from "../../../git/exchange/remotes.ts";
import { shellQuote } from "../../../platform/shell.ts";
import { runAgainApart } from "../../../platform/spawn_sync.ts";
import { agreementOn, allAgreements } from "../../../sync/send/agreements.ts";
import type { Invocation } from "../../command.ts";

/** The person's own command waits no longer. A session may start as soon as a pull is over. */
const WAIT_MS = { push: 1000, pull: 3000 };
/** Nobody is there to type a password. */
const NO_QUESTIONS = { GIT_TERMINAL_PROMPT: "0", GCM_INTERACTIVE: "never" };

export const NO_LISTING = "no episode travels, since this system does not tell what git was asked";

/** Runs a command with `--wait`, and tells whether it has failed by the time that git goes on. */
async function fails(
  { launch: { script }, directory, workspace: { env } }: Invocation,
  [command = "", ...words]: string[],
  waitMs: number,
): Promise<boolean> {
  const args = [script, command, "--wait", "-C", directory, "--", ...words];
  return !!await runAgainApart(args, { ...env, ...NO_QUESTIONS }, waitMs);
}

/** These two give what the person should be told, if anything. */
export async function startPush(
  invocation: Invocation,
  { name, url, branches }: { name: string; url: string; branches: string[] },
  { waits = true } = {},
): Promise<string | undefined> {
  const { workspace: { store }, command } = invocation;
  if (!agreementOn(store, withoutCredentials(url))) {
    // Whoever has agreed to another remote has left this one out on purpose, unless its URL has changed.
    const labels = allAgreements(store).map(({ label }) => label);
    if (labels.length > 0 && !labels.includes(name)) return undefined;
    const words = `push ${shellQuote(withoutCredentials(name))}`;
    return `no episode is sent until you have agreed: ${command(words)}`;
  }
  const words = ["pre-push", name, withoutCredentials(url), ...branches];
  return await fails(invocation, words, waits ? WAIT_MS.push : 0)
    ? `some episodes were not pushed. To see why: ${command("doctor")}`
    : undefined;
}

export async function startPull(invocation: Invocation, name: string): Promise<string | undefined> {
  return await fails(invocation, ["reference-transaction", name], WAIT_MS.pull)
    ? `episodes were not pulled. To see why: ${invocation.command(`pull ${shellQuote(name)}`)}`
    : undefined;
}
