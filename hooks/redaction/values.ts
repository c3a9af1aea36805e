// Finds where a value starts and ends. A value is judged by its first characters, and only a secret
// is read to its end. The search goes on from there, so the time stays linear.

import type { Join } from "./joins.ts";
import { isCommonWord } from "./prose/vocabulary.ts";
import { type Candidate, isRandom } from "./value_shapes.ts";
import { isIn } from "./words.ts";

export interface Value extends Pick<Candidate, "syntax" | "value" | "isEnclosed" | "rest"> {
  start: number;
  findEnd(): number;
}

const HEAD_LENGTH = 160;

/** A string's opening quote, after a prefix such as `b` or a wrapper such as `Secret(`. */
const OPENING =
  /^(\r?\n\s*)?((?:new )?[\w.:[\]]{1,30}\(|\[\s*)?[bru@]?("""|&quot;|'''|\\*["'`]|[“‘])/;

/** YAML's block scalar, or else a value or a list on the next line. */
const BLOCK = /^([|>][+-]?)? *\r?\n\s*?( *)(?:- ["']?)?(?=\S)/;

/** Ends a word, also where the next field of a list or a query follows with no space. */
const WORD_END = /\s|\\[nr]|\\{0,7}["'`](?!\w)|<\/|[,;&][\w.-]{1,40}=[^=\s]|&&/;

/** In `NAME=value npm test`, the value ends before the program. */
const PROGRAMS =
  "npm npx pnpm yarn node deno bun python python3 pytest pip uv go cargo make docker kubectl helm terraform git gh curl psql pg_dump mysql bash sh sudo java mvn bundle rails php dotnet aws";

/** On a line of its own, a value may hold commas, quotes and backslashes. */
const LINE_WORD_END = /\s|\\n[\w.-]{0,60}["=:]|\\?["'`](?![^\s,}\]])|&&|;(?=[\w ]{1,40}=\w)/;

/** A comment, an operator, an option, a path or another assignment. */
const SHELL_WORD = /^(?:[#;|\\(<>]|&&|--?\w|[.~]?\/|[\w.-]+=.)/;

/** Reads the value that follows a join, which ends at `at`. */
export function readValue(text: string, at: number, join: Join): Value {
  const head = text.slice(at, at + HEAD_LENGTH);
  const opening = OPENING.exec(head);
  if (opening) return readString(text, at + opening[0].length, opening, join);
  const block = BLOCK.exec(head);
  if (block) return readBlock(text, at + block[0].length, block);

  const { syntax, closer } = join;
  if (closer) {
    const value = head.split(closer, 1)[0] ?? "";
    const findEnd = () => indexOf(text, closer, at);
    return { start: at, syntax, value, isEnclosed: /\s/.test(value), rest: "", findEnd };
  }
  const line = firstLine(head);
  const word = line.split(WORD_END, 1)[0] ?? "";
  // A passphrase may open with a word that is nothing by itself.
  const isPhrase = syntax === "text" && join.ownsLine &&
    /^(?:my|the|this|an?|i) \w+ \w/i.test(line);
  const value = isPhrase ? line : withoutPunctuation(word);
  const findEnd = () => bareEnd(text, at, join);
  return { start: at, syntax, value, isEnclosed: false, rest: line.slice(value.length), findEnd };
}

function readString(text: string, start: number, opening: string[], join: Join): Value {
  const [, lineBreak, wrapper, quote = ""] = opening;
  const closing = wrapper?.[0] === "[" && !wrapper.endsWith("(")
    ? /["'][\s,]{0,40}\]/
    : closingQuote(quote);
  const head = text.slice(start, start + HEAD_LENGTH);
  const value = firstLine((head.split(closingQuote(quote), 1)[0] ?? "").trimStart());
  const findEnd = () => {
    const lineEnd = indexOf(text, new RegExp(`[\\r\\n]|${closing.source}`), start);
    if (text[lineEnd] !== "\n" && text[lineEnd] !== "\r") return lineEnd;
    // The string runs over several lines, or was never closed.
    const end = text.slice(lineEnd, lineEnd + 4000).search(closing);
    const isClosed = end >= 0 &&
      !/^(?:[ =:(]|.\W\w)/s.test(text.slice(lineEnd + end - 1, lineEnd + end + 2));
    return isClosed ? lineEnd + end : lineEnd;
  };
  const isNestedField = lineBreak !== undefined && head[value.length + quote.length] === ":";
  // A wrapper may as well look a secret up by its name, as `getenv("…")` does.
  const isUnsure = wrapper !== undefined || isNestedField;
  // What follows an operator at the end of a string, as in `"token=" + token`, is code.
  const isCode = /^(?:[\s,;)+]|\.\s?\$)/.test(head) && quote.length < 3 && !isRandom(value);
  const syntax = isUnsure ? "mention" : join.syntax;
  return { start, syntax, value: isCode ? "" : value, isEnclosed: true, rest: "", findEnd };
}

function closingQuote(quote: string): RegExp {
  if (quote === '"') return /(?<!\\)"|(?<=\\\\)"/;
  if (quote === "'") return /(?<![\\'])'(?!')|^'/;
  if (/[“‘]/.test(quote)) return /[”’]/;
  return new RegExp(`(?<!\\\\)${quote.replaceAll("\\", "\\\\")}`);
}

function readBlock(text: string, start: number, [whole, scalar, indent]: RegExpExecArray): Value {
  const line = firstLine(text.slice(start, start + HEAD_LENGTH));
  const isText = scalar !== undefined && indent !== "";
  // On the next line there may as well be a nested field, a statement or a new sentence.
  const word = /^[\w+/.~!@#$%-]{8,}=*(?=["'`]| *$)|^[\w+/-]{20,}=*(?= \w)/.exec(line)?.[0] ?? "";
  const isList = /- ["']?$/.test(whole);
  const blockEnd = isText || isList
    ? new RegExp(`\\r?\\n(?!(?:\\r?\\n)?${indent}${isList ? "- " : ""})`)
    : /[\s"'`]/;
  const findEnd = () => indexOf(text, blockEnd, start);
  const syntax = isText ? "text" : "mention";
  return {
    start,
    syntax,
    value: isText ? line : word,
    isEnclosed: isText,
    rest: "",
    findEnd,
  };
}

/** Finds the end of a value that nothing encloses. It may have spaces, as a passphrase does. */
function bareEnd(text: string, start: number, { syntax, ownsLine }: Join): number {
  const wordEnd = indexOf(text, ownsLine ? LINE_WORD_END : WORD_END, start);
  const word = text.slice(start, wordEnd);
  const rest = firstLine(text.slice(wordEnd, wordEnd + 400));
  // Some services print a password as groups of four.
  const groups = word.length === 4 && /^(?: \w{4}\b){3,}/.exec(rest);
  if (groups && (!ownsLine || syntax === "mention")) return wordEnd + groups[0].length;

  const isData = syntax === "text" || syntax === "setting";
  const fillsLine = ownsLine && isData && rest.trim() === "" && !word.endsWith(";");
  let end = fillsLine ? wordEnd : start + withoutPunctuation(word).length;
  const isPlain = /^[A-Za-z]+$/.test(word);
  const mayGoOn = ownsLine ? isData && !word.endsWith(";") : isPlain && syntax === "text";
  if (!mayGoOn || !isPlain && rest.split(" ", 4).some(isCommonWord)) return end;

  for (
    const { 0: spaced, 1: next = "", index } of rest.matchAll(/ +((?:(?!\\?["`](?!\w))\S)+)/gy)
  ) {
    if (SHELL_WORD.test(next) || index === 0 && isIn(PROGRAMS, next)) break;
    // Inside a sentence, the value ends where the sentence goes on.
    if (!ownsLine && (isCommonWord(next) || !/^\w+[.,]?$/.test(next))) break;
    end = wordEnd + index + spaced.length;
    if (!ownsLine && /\W$/.test(next)) return end - 1;
  }
  return end;
}

/** Drops what closes the sentence or the code around a word. */
function withoutPunctuation(word: string): string {
  const closers = /[([{]/.test(word) ? ".,;:" : ".,;:)]}";
  let end = word.length;
  while (end > 0 && closers.includes(word.charAt(end - 1))) end--;
  return word.slice(0, end);
}

function firstLine(text: string): string {
  return text.slice(0, indexOf(text, /[\r\n]/, 0));
}

/** Gives the first match from `start` on, or the end of the text. */
function indexOf(text: string, pattern: RegExp, start: number): number {
  const index = text.slice(start).search(pattern);
  return index < 0 ? text.length : start + index;
}
