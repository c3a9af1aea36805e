// Gives the reason for what some turns did: the request, and the passages that concern the target.

import { saysSomething } from "../../digest/prose/prompt_kinds.ts";
import type { StoredTurn } from "../../episode/records.ts";
import type { Reason } from "../views.ts";
import type { Clues } from "./clues.ts";
import { passageOf } from "./passage.ts";

/** One long episode must not crowd out the others. */
const MAX_TURNS = 3;
/** A request up to this long is quoted whole. */
const SHORT_REQUEST = 400;
/** A request this short may only pick from what was proposed, as "do 1 and 3" does. */
const LONGEST_REPLY = 60;

/** `places` are those of the turns that made the target, among the episode's `turns`. */
export function reasonsIn(turns: StoredTurn[], places: number[], clues: Clues): Reason[] {
  const own = [...new Set(places)].sort((a, b) => a - b);
  // The first asked for the work, and the latest gave it the form that it has.
  const shown = own.toSpliced(1, own.length - MAX_TURNS);
  const first = shown[0];
  return [
    ...first === undefined ? [] : leadUpTo(turns, first, clues),
    ...shown.flatMap((place) => exchangeAt(turns, place, clues)),
  ];
}

function exchangeAt(turns: StoredTurn[], place: number, clues: Clues): Reason[] {
  const turn = turns[place];
  if (!turn) return [];
  const { asked, said, plan, answer } = turn;
  const reason = (field: string, excerpt: string) => ({ turn: place + 1, field, excerpt });
  const own = (text: string) => text.length <= SHORT_REQUEST ? text : passageOf(text, clues);
  return [
    reason("asked", own(asked ?? "(text not stored)")),
    ...said.slice(-MAX_TURNS).map(({ kind, text, question }) =>
      reason(kind, own(question ? `${question} ${text}` : text))
    ),
    ...plan ? [reason("plan", passageOf(plan.text, clues))] : [],
    ...answer && answer !== plan?.text ? [reason("answer", passageOf(answer, clues))] : [],
  ];
}

/** After "yes" or "fix it", the reason is in the turn that proposed the work. */
function leadUpTo(turns: StoredTurn[], place: number, clues: Clues): Reason[] {
  const { asked, plan } = turns[place] ?? {};
  if (!asked || plan || asked.length > LONGEST_REPLY || clues.isNamedIn(asked)) {
    return [];
  }
  const earlier = turns.slice(0, place).findLastIndex((turn) =>
    turn.plan || saysSomething(turn.asked ?? "")
  );
  const proposal = turns[earlier]?.plan?.text ?? turns[earlier]?.answer ?? "";
  const isOwnRequest = saysSomething(asked) &&
    !clues.isNamedIn(proposal);
  return isOwnRequest ? [] : exchangeAt(turns, earlier, clues);
}
