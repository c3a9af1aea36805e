// What `why` answers with, and what its three kinds of question share.

import { Deadline } from "../../budget/deadline.ts";
import type { Episode } from "../../episode/episode.ts";
import type { StoredTurn } from "../../episode/records.ts";
import { turnsOf } from "../../episode/views.ts";
import type { GitCall } from "../../git/run.ts";
import type { Workspace } from "../../store/mod.ts";
import type { Certainty } from "../views.ts";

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

export function gitOf({ project: { repository }, env }: Workspace): GitCall | undefined {
  return repository && { repository, env, deadline: new Deadline(Infinity) };
}

/** Gives the places of the turns that pass `test`. */
export function turnsWhere(episode: Episode, test: (turn: StoredTurn) => unknown): number[] {
  return turnsOf(episode).flatMap((turn, place) => test(turn) ? place : []);
}
