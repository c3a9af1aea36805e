// The one rule for what is withheld. A session's marks say which spans of it were deleted or opted out
// of, and every way into the store asks here: the hooks, import and pull.

import type { Turn } from "../../providers/transcript/turns.ts";
import { isoTime, LATEST_MS } from "../../support/time.ts";
import { teammateOf } from "../author.ts";
import type { JournalRecord, RecordOf } from "../records.ts";
import { covers, type Span } from "./spans.ts";

export interface Withheld {
  forgotten: Span[];
  pruned: Span[];
  /** Recording was off. */
  unrecorded: Span[];
  /** Prompts were off, so only its prose is withheld. */
  textless: Span[];
  /** What this user's transcript must not give: a fork's copy, or all before a deletion with no span. */
  unread: Span[];
}

/** With `teammate`, it gives what is withheld of that person's copy of the session. */
export function withheldBy(marks: JournalRecord[], teammate?: string): Withheld {
  const withheld: Withheld = {
    forgotten: [],
    pruned: [],
    unrecorded: [],
    textless: [],
    unread: [],
  };
  const optings = teammate ? [] : marks.filter((mark) => mark.type === "opted");
  for (const mark of marks) {
    if (mark.type === "withheld") withheld.unread.push({ from: "", until: mark.before });
    if (mark.type !== "deleted" || teammateOf(mark) !== teammate) continue;
    const span = spanOf(mark);
    if (span) withheld[mark.cause === "prune" ? "pruned" : "forgotten"].push(span);
    // Releases up to 0.3.4 wrote no span, and for a pulled episode no `withheld` mark either.
    else if (mark.pulled) withheld.unread.push({ from: mark.openedAt, until: mark.at });
  }
  optings.forEach(({ out, since: from, until: given }, place) => {
    const next = optings.slice(place + 1).filter(({ until }) => !until).map(({ since }) => since);
    const until = given ?? next.sort()[0] ?? isoTime(LATEST_MS);
    if (out === "nothing" || from >= until) return;
    withheld[out === "prompts" ? "textless" : "unrecorded"].push({ from, until });
  });
  return withheld;
}

export function spanOf({ from, until }: Pick<RecordOf<"deleted">, "from" | "until">) {
  return from && until ? { from, until } : undefined;
}

/** Gives the spans of which nothing may be read from the transcript. */
export function closedSpans({ forgotten, pruned, unrecorded, unread }: Withheld): Span[] {
  return [...forgotten, ...pruned, ...unrecorded, ...unread];
}

/** The client makes its title and summaries from all of a session, and so from what is withheld too. */
export function withholdsAnything(withheld: Withheld): boolean {
  return allSpans(withheld).length > 0;
}

/** Whether what the model says at `at` may be its answer to a withheld request. */
export function answersWithheld(
  withheld: Withheld,
  prompts: { at: string }[],
  at: string,
): boolean {
  const askedAt = prompts.findLast((prompt) => prompt.at <= at)?.at ?? "";
  return allSpans(withheld).some(({ from, until }) => from <= at && askedAt < until);
}

/** Whether a turn is stored without its prose. */
export function losesProse(withheld: Withheld, prompts: { at: string }[], turn: Turn): boolean {
  return covers(withheld.textless, turn.at) ||
    (turn.said[0]?.kind !== "request" && answersWithheld(withheld, prompts, turn.at));
}

function allSpans(withheld: Withheld): Span[] {
  return [...closedSpans(withheld), ...withheld.textless].filter(({ from, until }) => from < until);
}
