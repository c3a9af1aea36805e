// Joins the transcript's turns with what the hooks were told. Each may have what the other lacks: the
// transcript may be late or missing, and the hooks may have been installed in mid-session.

import { personsWords, splitPlan } from "../providers/persons_words.ts";
import { newTurn, type Turn } from "../providers/transcript/turns.ts";
import { remembered } from "../support/iterables.ts";
import type { Episode } from "./episode.ts";
import type { RecordOf, StoredTurn } from "./records.ts";
import { flatTurn } from "./stored_turns.ts";

const KEY_LENGTH = 80;
/** A hook and the transcript may word one prompt differently, but they date it alike. */
export const SAME_PROMPT_MS = 3000;

/** Gives all of an episode's turns, in the form in which they are shown and shared. */
export function flatTurnsOf(episode: Episode): StoredTurn[] {
  return conversationOf(episode).map(flatTurn);
}

/** Gives all of an episode's turns. */
export function conversationOf(episode: Episode): Turn[] {
  // A record that holds all turns at once was joined before it was written.
  if (!episode.cursor && episode.turns.length > 0) return episode.turns;
  const turns = withPrompts(episode, episode.turns.map((turn) => ({ ...turn })));
  for (const { at, answer } of episode.turnEnds) {
    const turn = answer && !wasRewound(episode, at) && turns.findLast((each) => each.at <= at);
    if (!turn || (turn.outcome !== "unanswered" && turn.outcome !== "unknown")) continue;
    Object.assign(turn, { outcome: "answered", answer, remark: undefined, lastAt: at });
  }
  return turns;
}

/** Gives the prompts that the person has not taken back. */
export function standingPrompts(episode: Episode): RecordOf<"prompt">[] {
  // Releases up to 0.3.4 recorded no rewind, and only left the turn out.
  const isJoined = !episode.cursor && episode.turns.length > 0 && !episode.textOff;
  if (episode.rewinds.length === 0 && !isJoined) return episode.prompts;
  const claim = claimsOn(episode.turns);
  return episode.prompts.toReversed()
    .filter(({ at, text }) => claim(requestIn(text)) || !(isJoined || wasRewound(episode, at)))
    .reverse();
}

/** Makes a function that tells when the turn began to which a prompt belongs. */
export function turnTimes(turns: Turn[]): (prompt: { at: string; text: string }) => string {
  const holders = holdersOfTexts(turns);
  return ({ at, text }) => {
    const distance = (turn: Turn) => Math.abs(Date.parse(turn.at) - Date.parse(at));
    const candidates = holders.get(keyOf(requestIn(text))) ??
      turns.filter((turn) => distance(turn) <= SAME_PROMPT_MS);
    return candidates.toSorted((a, b) => distance(a) - distance(b))[0]?.at ?? at;
  };
}

function requestIn(prompt: string): string {
  return splitPlan(personsWords(prompt)?.trim() ?? "").request;
}

function holdersOfTexts(turns: Turn[]): Map<string, Turn[]> {
  const holders = new Map<string, Turn[]>();
  for (const turn of turns) {
    for (const { text } of turn.said) remembered(holders, keyOf(text), () => []).push(turn);
  }
  return holders;
}

/** Each text of the transcript accounts for one prompt. The latest prompt is to ask first. */
function claimsOn(turns: Turn[]): (request: string) => Turn | undefined {
  const unclaimed = holdersOfTexts(turns);
  return (request) => unclaimed.get(keyOf(request))?.pop();
}

/** Adds the prompts that `turns` lack: as their requests, as interjections, or as further turns. */
function withPrompts(episode: Episode, turns: Turn[]): Turn[] {
  const prompts = episode.prompts.flatMap(({ at, text }) => {
    // With prompts off and no transcript, an empty prompt is all that shows a turn.
    const words = personsWords(text)?.trim() ?? "";
    return words || (!text && turns.length === 0) ? [{ at, ...splitPlan(words) }] : [];
  });
  const claim = claimsOn(turns);
  const claimed = new Set<Turn>();
  const missing = prompts.toReversed().filter(({ at, request }) => {
    const holder = claim(request);
    if (holder) claimed.add(holder);
    return !holder && !wasRewound(episode, at);
  });

  const added: Turn[] = [];
  for (const { at, request: text, plan } of missing) {
    const twin = turns.find((turn) => !claimed.has(turn) && isAnswerTo(at, turn));
    const running = turns.find((turn) => turn.at < at && at < (turn.lastAt ?? ""));
    const turn = twin ?? running ?? { ...newTurn(NaN, at), outcome: "unknown" as const };
    claimed.add(turn);
    if (turn === twin && turn.said[0]?.kind === "request") continue;
    if (!twin && running) turn.said = [...turn.said, { kind: "interjection", text }];
    else if (text) turn.said = [{ kind: "request", text }, ...turn.said];
    if (plan) turn.plan ??= { text: plan, approved: true };
    if (!twin && !running) added.push(turn);
  }
  if (added.length === 0) return turns;
  return [...added.reverse(), ...turns].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

/** Whether `turn` is the transcript's account of a prompt that the hook got at the time `at`. */
function isAnswerTo(at: string, turn: Turn): boolean {
  const ms = Date.parse(turn.at) - Date.parse(at);
  if (turn.said[0]?.kind === "request") return Math.abs(ms) <= SAME_PROMPT_MS;
  // The transcript lacks this turn's request, which came before its last entry.
  return at <= (turn.lastAt ?? turn.at) || ms >= 0;
}

/** A hook gets a prompt a moment before the transcript has it, so a rewind reaches that far back. */
function wasRewound({ rewinds }: Episode, at: string): boolean {
  return rewinds.some((rewind) =>
    Date.parse(rewind.since) - SAME_PROMPT_MS < Date.parse(at) && at < rewind.at
  );
}

export function keyOf(text: string): string {
  return text.slice(0, 4 * KEY_LENGTH).replace(/\s+/g, "").slice(0, KEY_LENGTH);
}
