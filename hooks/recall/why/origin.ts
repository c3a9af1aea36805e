// What `why` answers with, and what its three kinds of question share.

import { Deadline } from "../../budget/deadline.ts";
import type { Episode } from "../../episode/episode.ts";
import type { StoredTurn } from "../../episode/records.ts";
import { turnsOf } from "../../episode/views.ts";
import type { CommitTimes } from "../../git/origins.ts";
import type { GitCall } from "../../git/run.ts";
import type { Workspace } from "../../store/mod.ts";
import type { Certainty } from "../views.ts";
import type { Clues } from "./clues.ts";

/** Git's times are in whole seconds, and a hook dates its records a little apart from the client. */
export const SLACK_MS = 2000;

const CERTAINTIES: Certainty[] = ["possible", "likely", "certain"];

export interface Claim {
  episode: Episode;
  certainty: Certainty;
  evidence: string;
  /** The turns' places in the episode. */
  turns: number[];
}

export interface Answer {
  /** The best first. They may be worked out only as they are taken. */
  claims: Iterable<Claim>;
  clues: Clues;
  /** What to say if there is no claim. */
  otherwise: string;
}

/** Gives the time by which a commit's lines had been written. */
export function latestMs(commit: CommitTimes | undefined): number {
  return commit ? Math.max(commit.authoredMs, commit.committedMs) + SLACK_MS : Infinity;
}

export function strengthOf(claim: Claim | undefined): number {
  return claim ? CERTAINTIES.indexOf(claim.certainty) : -1;
}

export function gitOf({ project: { repository }, env }: Workspace): GitCall | undefined {
  return repository && { repository, env, deadline: new Deadline(Infinity) };
}

/** Gives the places of the turns that pass `test`. */
export function turnsWhere(episode: Episode, test: (turn: StoredTurn) => unknown): number[] {
  return turnsOf(episode).flatMap((turn, place) => test(turn) ? place : []);
}

/** The paths that a file has had, each with the time until which it did. */
export type Names = Map<string, number>;

/** After a rename, another file may take the old path. */
export function wasNamed(names: Names, path: string, atMs: number): boolean {
  return atMs <= (names.get(path) ?? -Infinity) + SLACK_MS;
}
