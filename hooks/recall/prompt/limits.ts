// Tells the prompts that need no look-up, before any of recall's code is loaded.

import type { Settings } from "../../store/mod.ts";

/** A reply such as "yes, go on" is shorter. A character of Chinese or Japanese counts threefold. */
const FEWEST_BYTES = 12;
/** A longer one is a paste, whose ends say little of what it is about. */
const MOST_CHARACTERS = 32_000;

export function whyNoLookUp(prompt: string, { recall, briefing }: Settings): string | undefined {
  if (recall === "off") return "`config recall` is off";
  if (briefing === "off") return "`config briefing` is off";
  if (prompt.length > MOST_CHARACTERS) return `the prompt is over ${MOST_CHARACTERS} characters`;
  if (Buffer.byteLength(prompt) < FEWEST_BYTES) return "the prompt is too short";
}
