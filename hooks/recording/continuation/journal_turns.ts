// Joins the transcript's turns with the journal's prompts. Each may have what the other lacks: the
// transcript may be cut short, late or missing, and the hooks may have been installed in mid-session.

import type { Episode } from "../../episode/episode.ts";
import { personsWords } from "../../providers/persons_words.ts";
import { newTurn, splitPlan } from "../../providers/transcript/turn_log.ts";
import type { Transcript, Turn } from "../../providers/transcript/turns.ts";
import { redact } from "../../redaction/redact.ts";

const KEY_LENGTH = 80;
/** A hook and the transcript may word one prompt differently, but they date it alike. */
const SAME_PROMPT_MS = 3000;

interface Prompt {
  at: string;
  request: string;
  plan?: string;
}

/** Gives the episode's own turns. `turns` are the transcript's, already redacted. */
export function withJournalPrompts(
  { prompts: records }: Episode,
  turns: Turn[],
  { rewound }: Transcript,
): Turn[] {
  const prompts = records.flatMap(({ at, text }): Prompt[] => {
    const words = personsWords(text)?.trim();
    return words ? [{ at, ...splitPlan(words) }] : [];
  });
  // Each text of the transcript accounts for one prompt, the latest first.
  const unclaimed = new Map<string, (Turn | undefined)[]>();
  const offer = (text: string, turn?: Turn) =>
    unclaimed.set(keyOf(text), [...unclaimed.get(keyOf(text)) ?? [], turn]);
  for (const { said, isEarlier } of rewound) {
    if (!isEarlier) { for (const { text } of said) offer(redact(text)); }
  }
  for (const turn of turns) for (const { text } of turn.said) offer(text, turn);
  const claimed = new Set<Turn | undefined>();
  const missing = prompts.toReversed().filter(({ at, request }) => {
    const holders = unclaimed.get(keyOf(request));
    if (!holders?.length) return !rewound.some((turn) => wasErased(at, turn));
    claimed.add(holders.pop());
    return false;
  });

  const added: Turn[] = [];
  for (const { at, request: text, plan } of missing) {
    const twin = turns.find((turn) => !claimed.has(turn) && isAnswerTo(at, turn));
    const running = turns.find((turn) => msFrom(at, turn) < 0 && at < (turn.lastAt ?? ""));
    const turn = twin ?? running ?? { ...newTurn(at), outcome: "unknown" as const };
    claimed.add(turn);
    if (turn === twin && turn.said[0]?.kind === "request") continue;
    if (!twin && running) turn.said.push({ kind: "interjection", text });
    else turn.said.unshift({ kind: "request", text });
    if (plan) turn.plan ??= { text: plan, approved: true };
    if (!twin && !running) added.unshift(turn);
  }
  return [...added, ...turns].sort((a, b) =>
    a.at && b.at ? Date.parse(a.at) - Date.parse(b.at) : 0
  );
}

/** Whether `turn` is the transcript's account of a prompt that the hook got at the time `at`. */
function isAnswerTo(at: string, turn: Turn): boolean {
  const ms = msFrom(at, turn);
  if (turn.said[0]?.kind === "request") return Math.abs(ms) <= SAME_PROMPT_MS;
  // The transcript lacks this turn's request, which came before its last entry.
  return at <= (turn.lastAt ?? turn.at ?? at) || ms >= 0;
}

/** Whether a prompt came in a stretch that the client erased from its transcript. */
function wasErased(at: string, rewound: Turn): boolean {
  return rewound.said.length === 0 && msFrom(at, rewound) < 0 && at < (rewound.lastAt ?? "");
}

function msFrom(at: string, turn: Turn): number {
  return Date.parse(turn.at ?? at) - Date.parse(at);
}

function keyOf(text: string): string {
  return text.slice(0, 4 * KEY_LENGTH).replace(/\s+/g, "").slice(0, KEY_LENGTH);
}
