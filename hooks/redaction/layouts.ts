// Finds secrets by what another line says of them: a table's heading, or a manifest's kind.

import { hasAny } from "./cues.ts";
import { isKeyword, isPasswordWord, PASSWORD_WORDS } from "./prose/vocabulary.ts";
import { isDistinct, isStandIn } from "./value_shapes.ts";
import { isIn, lowerCase, type Span } from "./words.ts";

const OTHER_HEADINGS = "pass pwd secret token api_key apikey";

export function findInLayouts(text: string): Span[] {
  return [
    ...text.includes("\n") && mayHaveHeading(text) ? inTables(text) : [],
    ...text.includes("Secret") ? inManifests(text) : [],
  ];
}

function mayHaveHeading(text: string): boolean {
  const lower = lowerCase(text);
  return hasAny(lower, PASSWORD_WORDS) || hasAny(lower, OTHER_HEADINGS);
}

interface Column {
  separator: RegExp;
  place: number;
  count: number;
  /** Its heading has other meanings, so a plain word in it is no secret. */
  isVague: boolean;
}

function inTables(text: string): Span[] {
  const spans: Span[] = [];
  let column: Column | undefined;
  let start = 0;
  for (const line of text.split("\n")) {
    // Cells and separators alternate.
    const parts = column ? line.trimEnd().split(column.separator) : [];
    if (column && parts.length === column.count) {
      const cell = parts[column.place] ?? "";
      const value = textOf(cell);
      const at = start + parts.slice(0, column.place).join("").length + cell.indexOf(value);
      const isSecret = column.isVague ? isDistinct(value) : isValue(value);
      if (isSecret && !/\s/.test(value)) spans.push([at, at + value.length]);
    } else if (!column || !/^[-+=| ]+\r?$/.test(line)) column = columnIn(line);
    start += line.length + 1;
  }
  return spans;
}

/** Finds the column of passwords, if the line is a table's heading. */
function columnIn(line: string): Column | undefined {
  if (line.length > 300 || !mayHaveHeading(line) || /[=({:]|[,;]\s*$/.test(line)) return undefined;
  for (const separator of [/([|│])/, /([,;])(?! )/, /(?<=\S)(\t+| {2,})/]) {
    const parts = line.trimEnd().split(separator);
    const headings = parts.map((part) => lowerCase(textOf(part)));
    const place = headings.findIndex((heading) =>
      isPasswordWord(heading) || isIn(OTHER_HEADINGS, heading.replace(" ", "_"))
    );
    // A row that describes a field has its type beside it.
    const isHeading = parts.length > 2 &&
      headings.every((each) => each.length < 25 && !isKeyword(each));
    if (place >= 0 && isHeading) {
      const namesOwner =
        /user|login|name|mail|account|host|service|env|role|usu|nutzer|utilis|логин|польз|用户|账号|ユーザ/
          .test(headings.join());
      const isVague = !isPasswordWord(headings[place] ?? "");
      return namesOwner ? { separator, place, count: parts.length, isVague } : undefined;
    }
  }
}

function textOf(cell: string): string {
  return cell.slice(0, 400).trim().replace(/^(["'`]|\*\*)(.*)\1$/, "$2");
}

function isValue(value: string): boolean {
  return value.length > 3 && /[^-+=:|>{}]/.test(value) && !isStandIn(value) && !isKeyword(value);
}

/** Finds the values of each Kubernetes Secret, in YAML or JSON. */
function inManifests(text: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  for (const document of text.split(/(?<=\n)(?=---|[ \t]{0,8}(?:- )?"?apiVersion)/)) {
    const isSecret = /\bkind"?:[ \t]*["']?Secret\b/.test(document);
    for (const span of isSecret ? inBraces(document, start) : []) spans.push(span);
    const blocks = isSecret
      ? document.matchAll(/^([ \t]{0,40})"?(?:data|stringData)"?:[ \t{]*\r?$/gm)
      : [];
    let at = 0;
    for (const { 0: heading, 1: indent = "", index } of blocks) {
      if (index < at) continue;
      // A line is a field, or a part of a field's block of text.
      const line = /\r?\n([ \t]+)((?:"?[\w.-]+"?:(?:[ \t]+|(?=\r?\n))["']?)?)([^\r\n]*)/y;
      line.lastIndex = at = index + heading.length;
      for (let found; (found = line.exec(document)); at = line.lastIndex) {
        const [, depth = "", , rest = ""] = found;
        if (depth.length <= indent.length) break;
        const value = rest.replace(/["'],?$|[ \t]#.*/, "");
        const from = start + line.lastIndex - rest.length;
        if (isValue(value) && value[0] !== "#") spans.push([from, from + value.length]);
      }
    }
    start += document.length;
  }
  return spans;
}

/** Finds the values of data that is written on one line. The document begins at `start`. */
function inBraces(document: string, start: number): Span[] {
  const fields = /\b(?:data|stringData)"?:[ \t]?\{([^{}\n]{1,8000})\}/g;
  return [...document.matchAll(fields)].flatMap(({ 0: whole, 1: inner = "", index }) =>
    [...inner.matchAll(/(:[ \t]?["']?)([^\s"',]+)/g)].flatMap(
      ({ 1: join = "", 2: value = "", index: at }): Span[] => {
        const from = start + index + whole.indexOf("{") + 1 + at + join.length;
        return isValue(value) ? [[from, from + value.length]] : [];
      },
    )
  );
}
