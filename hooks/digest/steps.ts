// The model's edits and commands in one row, across turns.

import type { Deed, Turn } from "../providers/transcript/turns.ts";

export interface Step {
  deed: Deed;
  turn: Turn;
}

export function stepsOf(turns: Turn[]): Step[] {
  return turns.flatMap((turn) =>
    turn.deeds.filter(({ kind }) => kind === "edit" || kind === "run").map((deed) => ({
      deed,
      turn,
    }))
  );
}

export function hasEdits({ deeds }: Turn): boolean {
  return deeds.some(({ kind }) => kind === "edit");
}

/** Whether a turn changed the project. Its edits may have been made by commands. */
export function didWork(turn: Turn): boolean {
  return hasEdits(turn) || turn.deeds.some(isCommit);
}

/** Whether a deed edits anything but prose, and so may change the result of a check. */
export function isSourceEdit(deed: Deed): boolean {
  return deed.kind === "edit" && !/\.(?:mdx?|txt|rst)$/i.test(deed.path);
}

export function isCommit(deed: Deed): boolean {
  return deed.kind === "run" && deed.commit !== undefined;
}

export function runsCommit(command: string): boolean {
  return /\bgit (?:-\S+ (?:\S+ )?){0,3}commit\b/.test(command);
}
