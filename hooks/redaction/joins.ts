// Reads what joins a name to its value, which tells the syntax that they stand in.

import type { NameInText } from "./name_search.ts";
import { isVariableName } from "./names.ts";

/**
 * - `text`: the syntax has no code, so a bare word is the value: env files, options, URLs, XML.
 * - `setting`: a bare word may be a value, as in YAML and INI, or else a type or a variable.
 * - `code`: only a string is surely a value.
 * - `mention`: a value may follow the name, or anything else may.
 */
export type Syntax = "text" | "setting" | "code" | "mention";

export interface Join {
  /** How many characters lie between the name and its value. */
  length: number;
  syntax: Syntax;
  /** What ends a bare value, where white space does not. */
  closer?: RegExp;
  /** Only indentation and the like stand before the name, so the value may fill the line. */
  ownsLine?: boolean;
}

const LINE_START = /(?<=(?:^|\n|\\n)[ #>*+-]*(?:(?:export|set|ENV|ARG) +)?["'`]?)/y;

/** The name is itself a value, and the secret is in the next field. */
const PAIR_NAME = /(?<=(?:name|key|variable)\\*["']?(?: *[:=>])? *\\*["']?)/iy;
const PAIR_VALUE =
  /^\\*["']?(?:<\/\w+>|,(?:\s*"\w+": ?"\w+",)?|[^<>\n]*>|\r?\n +\w+: \w+(?=\s+value)| *\{[^{}]*?(?=default))?\s*(?:(<(?:value|string)>)|\\*["']?(?:[\w:]*value|default|content)\\*["']? *[:=] *)/i;

/** The end of a quoted, indexed or bold name, a type, and then the operator. */
const ASSIGNMENT =
  /^(?:\\*["'`]|&quot;)?(?:\[\d*\]|[\]}]|\*\*)?(: *[\w&'.<>[\] |?]{1,30}?(?= =)| (?:string|As String)(?= =))? *(:=|=>|<-(?= )|[?|]{0,2}=(?![=~])|:(?!:)(?:\*\*(?= )|-(?=[^\s}]+\}))?) *(?:!!\w+ )?/;

/** A setter's argument, a call's next argument, a default or a comparison. A string must follow. */
const ARGUMENT =
  /^(?:\(\s*|\{|\\*["'],\s*|\\*["']?[\])]? +(?:\|\||\?\?|\?:|or|[!=]==?) +)(?=b?\\*["'`])/;

/** "The password for admin is …", "API key (prod): …", a table's cell, or mere white space. */
const PROSE =
  /^["'`*]{0,2}(?:(?: (?:for|of|to|on|in|I|we|you)(?: \S{1,40}){1,4}?| [([][^\n]{1,30}?[)\]])?(?::| is:?| was| to| =)(?: now)?| +(?:\||->|--body|--value|[-–—→]))? +/;

export function readJoin(found: NameInText): Join | undefined {
  return inElement(found) ?? inPair(found) ?? inAssignment(found) ?? inCall(found) ??
    inProse(found);
}

function inElement({ before, after }: NameInText): Join | undefined {
  const tagEnd = endsIn(before, /(?<=<(?:\w+:)?)/y) &&
    /^(?: [^<>]*)?(?<!\/)>\s*(?:<!\[CDATA\[)?/.exec(after);
  return tagEnd ? elementText(tagEnd[0], after) : undefined;
}

/** `<password>` is a placeholder, unless a closing tag follows or a long value hides it. */
function elementText({ length }: string, after: string): Join | undefined {
  const isClosed = /^(?:[^<\r\n]*\s*<\/|[\w+/=.-]{80})/.test(after.slice(length));
  return isClosed ? { length, syntax: "text", closer: /<|\]\]>|[\r\n]/ } : undefined;
}

function inPair({ before, name, after }: NameInText): Join | undefined {
  if (!endsIn(before, PAIR_NAME) && !before.endsWith("<")) return undefined;
  const [join, element] = PAIR_VALUE.exec(after) ?? [];
  if (join === undefined) {
    const tagEnd = /<(?:property|entry|string|param|item)[^<]*$/.test(before) &&
      /^\\*">/.exec(after);
    return tagEnd ? elementText(tagEnd[0], after) : undefined;
  }
  if (element) return elementText(join, after);
  const ownsLine = join.includes("\n");
  return {
    length: join.length,
    syntax: ownsLine && isVariableName(name) && !join.includes(",") ? "text" : "setting",
    ownsLine,
  };
}

function inAssignment(found: NameInText): Join | undefined {
  const [operator, type] = ASSIGNMENT.exec(found.after) ?? [];
  if (operator === undefined) return undefined;
  const ownsLine = endsIn(found.before, LINE_START);
  const syntax = type ? "code" : syntaxOf(found, operator, ownsLine);
  return { length: operator.length, syntax, ownsLine, closer: closerOf(found, operator) };
}

function syntaxOf({ before, name }: NameInText, operator: string, ownsLine: boolean): Syntax {
  const isVariable = isVariableName(name);
  if (operator === "=") {
    const isArgument = !isVariable && name[0] !== "-" && endsIn(before, /(?<=\(|, |\n +)/y);
    return !isArgument ? "text" : ownsLine ? "setting" : "code";
  }
  if (operator === ":-") return "text";
  if (isVariable) return "setting";
  // INI files do not indent, and most code does.
  if (!operator.includes(":") || operator.includes("=")) {
    return ownsLine && !before.endsWith(" ") ? "setting" : "code";
  }
  if (operator === ":") return ownsLine && name.includes(".") ? "setting" : "mention";
  return ownsLine || !endsIn(before, /(?<=[(/])/y) ? "setting" : "code";
}

function closerOf({ before, after }: NameInText, operator: string): RegExp | undefined {
  if (operator === ":-") return /[}\s]/;
  if (operator !== "=") return undefined;
  if (endsIn(before, /(?<=[?&])/y)) return /[&#\s"'`<)\\]/;
  const isConnectionString = endsIn(before, /(?<==[^\n;]*; ?)/y) && /^.*[;"]/.test(after);
  if (isConnectionString) return /;(?![^{};=]{0,40}\})|\\?["`\r\n]|'(?!\w)/;
  // The name and the value share one pair of quotes.
  if (endsIn(before, /(?<=(?:^|[\s=[(,])\\*")/y)) return /\\{0,7}"|[\r\n]|&\w+=/;
  return endsIn(before, /(?<=(?:^|[\s=[(,])')/y) ? /['\r\n]|&\w+=/ : undefined;
}

function inCall({ before, name, after }: NameInText): Join | undefined {
  const [join] = ARGUMENT.exec(after) ?? [];
  if (join === undefined) return undefined;
  let stores = !join.includes("=");
  if (join.includes("(")) stores = /(?:^|\.)(?:set|with)|\.password$/i.test(name);
  if (join.includes(",")) {
    stores = /(?:define|set\w*|put|env\w*|get|fetch)\( ?\\*["']$/i.test(before);
  }
  return { length: join.length, syntax: stores ? "code" : "mention" };
}

function inProse(found: NameInText): Join | undefined {
  const [join] = PROSE.exec(found.after) ?? [];
  // Here `pass` is a verb.
  if (join === undefined || found.name === "pass" && join === " ") return undefined;
  const isDirective = join.trim() === "" && takesArgument(found);
  const quotesValue = join === " is " && found.after[join.length] === '"';
  return { length: join.length, syntax: isDirective || quotesValue ? "setting" : "mention" };
}

/** Tells an option, or a directive of a Dockerfile, of SQL or of a .conf file, from prose. */
function takesArgument({ before, name, after }: NameInText): boolean {
  if (name[0] === "-" || before.endsWith(":") && after.startsWith(' "')) return true;
  if (isVariableName(name)) {
    return /^ +\\*["']/.test(after) || /\b(?:ENV|setenv|set -\w+) $/.test(before);
  }
  if (!/^ +\S+ *(?:[\r\n]|$)/.test(after)) return false;
  const isNetrc = /\blogin \S+\s+$/.test(before);
  return isNetrc || endsIn(before, LINE_START) && /^[a-z]+(?:_\w+|pass)$/.test(name);
}

/** Tries a sticky look-behind at the end of `text`. A pattern with `$` would be tried everywhere. */
function endsIn(text: string, lookBehind: RegExp): boolean {
  lookBehind.lastIndex = text.length;
  return lookBehind.test(text);
}
