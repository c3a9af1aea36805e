// Finds the recorded text in a record, whatever its type.

import { isObject } from "../../support/json.ts";

/** Ids, hashes, branches and paths are not among them. */
const TEXT_FIELDS = ("text title goal latestPrompts lastAnswer summary asked answer question " +
  "remark interimAnswers recap finishedTasks command output error findings subject").split(" ");

/** A call of capture, by its name or its script's, where a shell would run it. */
const OWN_CALL = new RegExp(
  String
    .raw`(^|&&|[;|(\n])\s*(?:(?:\w+=|-)\S* +|(?:npx|bunx|pnpm|dlx|node|deno|run|then|do) +){0,9}` +
    String
      .raw`(?:"[^"\n]{0,300}|'[^'\n]{0,300}|[^\s;|&(]{0,300})\bcapture(?:\.cjs|-hooks\S*)?["']?` +
    String.raw`(?: +-\S+(?: +\S+)?){0,3}? +(note|forget)\b`,
);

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
  const [call, separator = "", verb] = OWN_CALL.exec(command) ?? [];
  if (!call || (verb === "forget" && !command.includes("--matching"))) return command;
  const before = command.slice(0, command.indexOf(call)) + separator;
  // What comes first may pipe the words in, or set them in a variable.
  const feedsIt = separator === "|" || command.includes("$");
  return `${feedsIt ? "" : before}${separator && !feedsIt ? " " : ""}capture ${verb} …`;
}
