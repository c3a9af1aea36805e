// Finds the recorded text in a record, whatever its type.

import { isObject } from "../../support/json.ts";

/** Ids, hashes, branches and paths are not among them. */
const TEXT_FIELDS = ("text title goal latestPrompts lastAnswer summary asked answer question " +
  "remark interimAnswers recap finishedTasks command output error findings subject").split(" ");

/** A call of capture by its name or its script's, up to the verb. */
const OWN_CALL =
  /\bcapture(?:\.cjs|-hooks\S*)?(["']?)(?: +-\S+(?: +\S+)?){0,3}? +(?:note|forget(?=[^;&|\n]*--matching))\b/g;
/** A command's arguments, as far as the next operator. A quote may lack its end. */
const ARGUMENTS = /^(?:"(?:\\[^]|[^"\\])*"?|'[^']*'?|\\[^]?|[^"'\\;&|\n])*/;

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
  const call = [...command.matchAll(OWN_CALL)].find(({ index, 1: quote }) => {
    const before = command.slice(0, index).replace(/"[^"]*"|'[^']*'/g, "");
    // Within quotes it is only text, unless those are a path's or a shell's.
    return !/["']/.test(before) || quote || /-l?c +["']/.test(before);
  });
  if (!call) return command;
  const [before, end] = [command.slice(0, call.index), call.index + call[0].length];
  const words = ARGUMENTS.exec(command.slice(end))?.[0] ?? "";
  // What comes with it may pipe the words in, or set them in a variable.
  if (/(?<!\|)\|(?!\|)|-l?c +["']/.test(before) || /\$|<</.test(words)) {
    return `${call[0].replace(/["']/, "")} …`;
  }
  return `${command.slice(0, end)} … ${withoutOwnWords(command.slice(end + words.length))}`
    .trimEnd();
}
