// What `why` answers with.

import type { Episode } from "../../episode/episode.ts";
import type { StoredTurn } from "../../episode/records.ts";
import { summaryOf, turnsOf } from "../../episode/views.ts";
import type { Workspace } from "../../store/mod.ts";
import type { Certainty, Origin } from "../views.ts";

const CERTAINTIES: Certainty[] = ["certain", "likely", "possible"];

export interface Claim {
  episode: Episode;
  certainty: Certainty;
  evidence: string;
  /** The turns' places in the episode. */
  turns: number[];
}

export interface Answer {
  claims: Claim[];
  /** What to say if there is no claim. */
  otherwise: string;
}

export function originOf(
  { episode, certainty, evidence, turns }: Claim,
  workspace: Workspace,
): Origin {
  const shown = turnsOf(episode).filter((_, place) => turns.includes(place));
  return { ...summaryOf(episode, workspace), certainty, evidence, turns: shown };
}

export function surestFirst(a: Claim, b: Claim): number {
  return CERTAINTIES.indexOf(a.certainty) - CERTAINTIES.indexOf(b.certainty);
}

/** Gives the places of the turns that pass `test`. */
export function turnsWhere(episode: Episode, test: (turn: StoredTurn) => unknown): number[] {
  return turnsOf(episode).flatMap((turn, place) => test(turn) ? place : []);
}

/** Gives the place of the turn that was the latest at a time, in a list. */
export function turnAtTime(episode: Episode, ms: number): number[] {
  return turnsWhere(episode, ({ at }) => Date.parse(at) <= ms).slice(-1);
}
