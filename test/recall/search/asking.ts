import type { SearchHit } from "../../../hooks/recall/views.ts";
import type { Sandbox } from "../../support/sandbox.ts";

export function hits(box: Sandbox, ...args: string[]): SearchHit[] {
  return JSON.parse(box.ok("search", "--json", ...args));
}

export function titles(box: Sandbox, ...args: string[]): (string | null)[] {
  return hits(box, ...args).map(({ title }) => title);
}

/** Plays one session for each prompt. */
export function asked(box: Sandbox, ...prompts: string[]): Sandbox {
  box.install();
  for (const prompt of prompts) box.session().turn(prompt).end();
  return box;
}
