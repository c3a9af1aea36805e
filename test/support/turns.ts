// Sessions in which the hook at a turn's end runs, and what their journals hold.

import type { StoredTurn } from "../../mod.ts";
import type { Sandbox } from "./sandbox.ts";
import type { Session } from "./session.ts";
import type { Deed } from "./transcripts.ts";

/** One turn, with the hooks at both of its ends. */
export function wholeTurn(session: Session, prompt: string, ...deeds: Deed[]): Session {
  session.turn(prompt, ...deeds).hook("turn");
  return session;
}

/** The turns of all episodes, oldest first. */
export function allTurns(box: Sandbox): StoredTurn[] {
  return box.log().reverse().flatMap(({ id }) => box.show(id).turns);
}

export function exchanges(turns: StoredTurn[]): [asked: string | null, answer: string | null][] {
  return turns.map(({ asked, answer }) => [asked, answer]);
}

/** A prompt with a screenshot, as Claude Code writes it. */
export function screenshot(text: string, bytes: number): object {
  const image = { type: "image", source: { type: "base64", data: "iVBO".repeat(bytes / 4) } };
  return { type: "user", message: { role: "user", content: [image, { type: "text", text }] } };
}
