// Finds out whether what a turn reported still stands, by what came after it.

import { editedFiles } from "../../episode/stored_turns.ts";
import type { Turn } from "../../providers/transcript/turns.ts";
import { hasEdits } from "../steps.ts";
import { contrasts, objects, ownsMistake, saysItPersists, speaksOfChore } from "./cues.ts";
import { LONGEST_BRIEF, LONGEST_REMARK } from "./own_words.ts";
import { looksPasted } from "./sentences.ts";
import { stemsOf } from "./stems.ts";

/** A report that a fault is still there is about the request with which it shares this many words. */
const FEWEST_SHARED = 2;
const MAX_LATER_TURNS = 8;

/** Whether a prompt tells the model that its last answer did not hold. */
export function pushesBack(prompt: string): boolean {
  const [first = "", ...rest] = prompt.trimStart().slice(0, LONGEST_BRIEF).split("\n");
  if (first === "") return false;
  const start = first.slice(0, LONGEST_REMARK);
  // Output that is pasted without a word shows what went wrong.
  return objects(start) || saysItPersists(start) || (rest.length > 1 && looksPasted(first));
}

/** Gives the index of the later turn which shows that the answer of the turn at `index` did not hold. */
export function objectionTo(turns: Turn[], index: number): number | undefined {
  let isLatestAnswer = true;
  const place = turns.slice(index + 1, index + 1 + MAX_LATER_TURNS).findIndex((turn) => {
    const request = requestOf(turn);
    const isObjection = isLatestAnswer
      ? pushesBack(turn.said[0]?.text ?? "") ||
        ownsMistake(turn.answer?.slice(0, LONGEST_REMARK) ?? "")
      : saysItPersists(request) && sharesSubject(request, requestOf(turns[index]));
    // After "commit it", an objection is still to the answer before.
    isLatestAnswer &&= turn.outcome !== "answered" || (!hasEdits(turn) && speaksOfChore(request));
    return isObjection;
  });
  return place < 0 ? undefined : index + 1 + place;
}

/** Whether the model edited the same files again: at once for something else, or turn after turn. */
export function isReworked(turn: Turn, later: Turn[]): boolean {
  const files = editedFiles(turn.deeds);
  const [next, afterNext] = later.filter(hasEdits);
  const reworks = (each: Turn | undefined) =>
    editedFiles(each?.deeds ?? []).some((file) => files.includes(file));
  return reworks(next) && (reworks(afterNext) || contrasts(requestOf(next)));
}

function sharesSubject(text: string, other: string): boolean {
  const stems = stemsOf(other);
  return new Set(stemsOf(text).filter((stem) => stems.includes(stem))).size >= FEWEST_SHARED;
}

function requestOf(turn: Turn | undefined): string {
  return turn?.said[0]?.text.slice(0, LONGEST_REMARK) ?? "";
}
