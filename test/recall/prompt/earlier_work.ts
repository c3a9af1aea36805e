// A small history of unrelated work, in which one episode has a finding.

import type { Provider } from "../../../mod.ts";
import type { Sandbox } from "../../support/sandbox.ts";
import type { Session, SessionOptions } from "../../support/session.ts";

export const ASKED = "Why do the nightly invoice exports time out?";
export const FINDING = "The invoice export times out because the ledger cursor holds a table lock.";
export const REMEDY = "Paging the ledger by invoice number keeps each export under two seconds.";
export const PROMPT = "The weekly invoice export is timing out on the ledger table. Speed it up.";
/** It has some of the finding's words, and is about something else. */
export const NEAR_PROMPT =
  "Put the company logo and postal address at the top of each invoice export";

const OTHER_WORK = [
  ["Make the avatar upload accept PNG images", "Avatars may now be PNG, and are resized to 96 px."],
  ["Translate the welcome mail into Dutch", "The Dutch welcome mail is in the templates folder."],
  ["Rotate the access logs every night", "Logrotate now compresses the access logs at midnight."],
];

export function addOtherWork(box: Sandbox, work = OTHER_WORK): void {
  for (const [prompt, answer] of work) box.session().play(prompt, { answer });
}

/** Plays `work` on a branch of its own, comes back to main, and gives its episode's id. */
export function onBranch(box: Sandbox, branch: string, work: () => unknown): string {
  box.git("checkout", "-b", branch);
  work();
  box.git("checkout", "main");
  return box.log()[0].id;
}

/** Gives the id of the episode that has the finding. */
export function withFinding(box: Sandbox, ...providers: Provider[]): string {
  box.install(...new Set<Provider>(["claude-code", ...providers]));
  onBranch(box, "chores", () => addOtherWork(box));
  return onBranch(box, "exports", () => {
    box.session().play(ASKED, { answer: `${FINDING} ${REMEDY}` });
  });
}

export function started(box: Sandbox, options?: SessionOptions): Session {
  const session = box.session(options);
  session.start();
  return session;
}

/** Gives what a new session is told at its first prompt. It leaves no episode for a later one to find. */
export function recalledBy(box: Sandbox, prompt: string): string {
  const session = started(box);
  const text = session.prompt(prompt);
  session.end();
  box.ok("forget", box.log("--all").find((each) => each.session === session.id)?.id ?? "");
  return text;
}
