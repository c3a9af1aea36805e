// Finds one-time codes, PINs and recovery codes near a word for them.

import { hasAny } from "../cues.ts";
import { isIn, MARK, type Span } from "../words.ts";
import { hasDigitOrSymbol, wordsAfter } from "./clauses.ts";
import { DIGITS } from "./vocabulary.ts";

/** A number after one of these is a name or an amount. */
const BEFORE_OTHER_NUMBER =
  "port line issue pr rfc error status version id ticket after every than at in timeout ttl header length limit count";

export function numbersAround(text: string, cue: Span): Span[] {
  return [...numberBefore(text, cue), ...numberAfter(text, cue)];
}

/** Finds it in "use … for the OTP" and "… is your verification code". */
function numberBefore(text: string, [start]: Span): Span[] {
  const from = Math.max(0, start - 40);
  const before = text.slice(from, start);
  if (!hasAny(before, DIGITS)) return [];
  const found = /(?<![^\s-])\d{6}(?= (?:is|as|for|ist) (?:the|my|your|Ihr|dein) (?:\w+ )?$)/.exec(
    before,
  );
  return found ? [[from + found.index, from + found.index + 6]] : [];
}

/** Finds it in "the code is …", where no other word says what kind of code that is. */
export function statedCode(text: string, [start, end]: Span): Span[] {
  const word = wordsAfter(text, end).slice(0, 6).find(hasDigitOrSymbol);
  if (!word?.isLinked) return [];
  const [from] = word.span;
  const number = /^\d{3}[ -]?\d{3}(?![\w%/-]|[.,: ]\d)/.exec(text.slice(from, from + 12))?.[0];
  if (!number || number.endsWith("000")) return [];
  const isBare = /(?:^|\n|[,.!] |\b(?:the|my|your|new|der|le|el|o|il) |^here's )$/i.test(
    text.slice(Math.max(0, start - 12), start),
  );
  const isOther = /error|exit|status|fehler|erreur|ошиб|post|zip|colou?r|product/i.test(
    text.slice(Math.max(0, start - 30), from),
  );
  return isBare && !isOther ? [[from, from + number.length]] : [];
}

function numberAfter(text: string, [start, end]: Span): Span[] {
  const words = wordsAfter(text, end);
  const place = words.findIndex((word) => hasDigitOrSymbol(word) || word.text.includes(MARK));
  const word = words[place];
  if (!word) return [];
  const cue = text.slice(start, end);
  const least = /^cv/i.test(cue) ? 3 : 4;
  // Some services put their initial before the code.
  const from = word.span[0] + (/^[A-Z]-\d{6}$/.test(word.text) ? 2 : 0);
  const number =
    /^(?:\d{3,4}[ -]\d{3,4}|\d{3,8})(?![\w%/-]|[.,:]\d| ?(?:ms|sec|min|byte|time|user|char|request|mess))/
      .exec(text.slice(from, from + 24))?.[0] ?? "";
  const subject = words[place - (word.isLinked && place > 1 ? 2 : 1)]?.text.toLowerCase();
  if (number.length < least || isIn(BEFORE_OTHER_NUMBER, subject)) return [];
  // In `OTP_TTL=3600` the name says what the number is.
  if (/^[_.-](?!code\b)\w/i.test(text.slice(end, end + 8))) return [];
  const isDirect = place === 0 || place < 3 && word.isLinked;
  // These words have other meanings, such as pinning a version.
  const isSure = /^(?:pin|sms|one-time)$/.test(cue.toLowerCase())
    ? isDirect && words[0]?.text !== "to" && !/^(?:19|20)\d\d$/.test(number) ||
      number.length >= 4 && word.isLinked && (cue === "PIN" || words[0]?.text === "code")
    : isDirect || number.length >= 6 && !number.endsWith("000");
  return isSure ? [[from, from + number.length]] : [];
}

/** Finds a list of codes that begins on the cue's line or a few lines on. */
export function codesAfter(text: string, from: number): Span[] {
  const code = "(?![a-z]{1,9}-[a-z]{1,9}\\b(?!-))(?=[A-Za-z-]{0,40}\\d|[A-Z]{4,6}-)" +
    "(?:[A-Za-z\\d]{4,8}(?:-[A-Za-z\\d]{4,8}){1,7}|\\d{4} \\d{4}|[A-Za-z\\d]{8,16})(?![\\w/-]|\\.\\w)";
  const first = new RegExp(`(?:^|:|\\n| are| is)[\\s*\`"'[-]{1,12}(?:1[.)] )?(?=${code})`).exec(
    text.slice(from, from + 200),
  );
  if (!first) return [];
  const next = new RegExp(
    `(?:[\\s,;*\`"'-]|\\d\\d?[.)] |and ){0,20}(${code}|\\b[a-z]{5}-[a-z]{5}\\b)`,
    "y",
  );
  next.lastIndex = from + first.index + first[0].length;
  const spans: Span[] = [];
  for (let found; (found = next.exec(text));) {
    spans.push([next.lastIndex - (found[1] ?? "").length, next.lastIndex]);
  }
  return spans;
}
