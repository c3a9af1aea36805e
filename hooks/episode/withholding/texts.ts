// Finds the recorded text in a record, whatever its type.

import { isObject } from "../../support/json.ts";

/** Ids, hashes, branches and paths are not among them. */
const TEXT_FIELDS = ("text title goal latestPrompts lastAnswer summary asked answer question " +
  "remark interimAnswers recap finishedTasks command output error findings subject").split(" ");

/** Copies `value`, with each of its texts put through `change`. */
export function withTexts<T>(value: T, change: (text: string, field: string) => string): T {
  const copy = (each: unknown, field: string): unknown => {
    if (typeof each === "string") return TEXT_FIELDS.includes(field) ? change(each, field) : each;
    if (Array.isArray(each)) return each.map((item) => copy(item, field));
    if (!isObject(each)) return each;
    return Object.fromEntries(Object.entries(each).map(([key, item]) => [key, copy(item, key)]));
  };
  return copy(value, "") as T;
}

/**
 * Takes the words out of a command that leaves a note or forgets by words. Otherwise they would stay
 * when the note is removed, and be stored by the very command that deletes them.
 */
export function withoutOwnWords(command: string): string {
  const call = /\bcapture(?:\.cjs|-hooks\S*)?["']?(?: +-\S+(?: +\S+)?){0,3}? +(note|forget)\b/
    .exec(command);
  if (!call || (call[1] === "forget" && !command.includes("--matching"))) return command;
  // Its words may be piped in, or set in a variable first.
  return `capture ${call[1]} …`;
}
