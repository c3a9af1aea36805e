// Edits TOML by whole statements. The parser tells where each ends and which key it sets. Its own
// `stringify` would lose the comments, and it gives no positions.

import { parse, TomlError } from "smol-toml";
import { valueAt } from "../../providers/config_shape.ts";
import { asObject, isObject, type JsonObject } from "../../support/json.ts";
import { InvalidConfig } from "../config/config_file.ts";
import type { Syntax } from "./syntax.ts";

/** A table's header, a key with its value, or a line that is blank or a comment. */
interface Statement {
  text: string;
  isHeader: boolean;
  /** The whole path that it sets. A blank line or a comment has none. */
  key: string[] | undefined;
}

const BOM = /^\ufeff/;
const ASSIGNMENT = /^(?:"(?:\\.|[^"\\])*"|'[^']*'|[^="'])*=[ \t]*/;

export function tomlSyntax(path: string): Syntax {
  return {
    empty: "",
    parse(text) {
      try {
        return valueOf(text);
      } catch (error) {
        if (!(error instanceof TomlError)) throw error;
        const [reason = ""] = error.message.replace(/^Invalid TOML document: /, "").split("\n");
        throw new InvalidConfig(path, `it is not valid TOML (${reason})`, error);
      }
    },
    add,
    remove,
    update(text, key, fields) {
      const statements = statementsOf(text);
      for (const [name, value] of Object.entries(fields)) {
        const statement = statements.find((each) => isSame(each.key, [...key, name]));
        if (!statement) return add(remove(text, key), key, { ...entryAt(text, key), ...fields });
        const [assignment = ""] = ASSIGNMENT.exec(statement.text) ?? [];
        statement.text = assignment + inline(value) + (/\r?\n$/.exec(statement.text) ?? "");
      }
      return textOf(statements);
    },
  };
}

/** Finds the line of the statement that sets `key`, or that holds it in braces. */
export function lineOf(text: string, key: string[]): number {
  const statements = statementsOf(text);
  const index = statements.findIndex(({ isHeader, key: own }) =>
    !isHeader && isSame(own, key.slice(0, own?.length))
  );
  return textOf(statements.slice(0, index)).split("\n").length;
}

function add(text: string, key: string[], entry: JsonObject): string {
  const statements = statementsOf(text);
  // No header may add to a table that is written in braces.
  const braced = statements.find((each) => !each.isHeader && isSame(each.key, key.slice(0, -1)));
  if (braced) {
    const opening = new RegExp(`${ASSIGNMENT.source}\\{`);
    const comma = Object.keys(entryAt(text, key.slice(0, -1))).length > 0 ? "," : "";
    braced.text = braced.text.replace(opening, (start) => start + member(key, entry) + comma);
    return textOf(statements);
  }
  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  const gap = text.replace(BOM, "") === "" ? "" : text.endsWith("\n") ? eol : eol + eol;
  const lines = Object.entries(entry).map(([name, value]) => `${name} = ${inline(value)}`);
  return text + gap + [`[${key.join(".")}]`, ...lines, ""].join(eol);
}

function remove(text: string, key: string[]): string {
  const statements = statementsOf(text);
  const isOurs = (each: Statement | undefined) => isSame(each?.key?.slice(0, key.length), key);
  if (!statements.some(isOurs)) {
    const braced = member(key, entryAt(text, key));
    return text.replace(text.includes(`${braced},`) ? `${braced},` : braced, "");
  }
  const kept = statements.filter((each, index) => {
    const next = statements[index + 1];
    return !isOurs(each) && !(each.text.trim() === "" && next?.isHeader && isOurs(next));
  });
  // The mark belongs to the file, and not to the first statement.
  return (BOM.exec(text) ?? "") + textOf(kept).replace(BOM, "");
}

function statementsOf(text: string): Statement[] {
  const statements: Statement[] = [];
  let table: string[] = [];
  let pending = "";
  for (const line of text.split(/(?<=\n)/)) {
    pending += line;
    const value = valueIfWhole(pending);
    if (!value) continue;
    const isHeader = pending.trimStart().startsWith("[");
    if (isHeader) table = pathIn(value);
    const own = isHeader || Object.keys(value).length === 0
      ? undefined
      : pathIn(valueOf(`${ASSIGNMENT.exec(pending)?.[0]}0`));
    const key = isHeader ? table : own && [...table, ...own];
    statements.push({ text: pending, isHeader, key });
    pending = "";
  }
  return statements;
}

function valueOf(text: string): JsonObject {
  return parse(text.replace(BOM, ""), { integersAsBigInt: "asNeeded" });
}

/** A string or a list may go on in the next line. */
function valueIfWhole(text: string): JsonObject | undefined {
  try {
    return valueOf(text);
  } catch {
    return undefined;
  }
}

/** Gives the keys down to the only value of a statement. */
function pathIn(value: unknown): string[] {
  const [first] = Object.entries(asObject(value));
  return first ? [first[0], ...pathIn(first[1])] : [];
}

function entryAt(text: string, key: string[]): JsonObject {
  return asObject(valueAt(valueOf(text), key));
}

function member(key: string[], entry: JsonObject): string {
  return ` ${key.at(-1)} = ${inline(entry)}`;
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.entries(value).map(([name, each]) => `${name} = ${inline(each)}`);
  return `{ ${members.join(", ")} }`;
}

function isSame(key: string[] | undefined, other: string[]): boolean {
  return key?.length === other.length && key.every((name, index) => name === other[index]);
}

function textOf(statements: Statement[]): string {
  return statements.map(({ text }) => text).join("");
}
