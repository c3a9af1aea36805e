// Finds the secret in a short reply to a model that has asked for one. Such a reply has no name for it.

import { findWords, hasDigitOrSymbol, wordsAfter } from "../prose/clauses.ts";
import { CODE_WORDS, KEY_WORDS, PASSWORD_WORDS } from "../prose/vocabulary.ts";
import { isDistinct, isMadeUp } from "../value_shapes.ts";
import { lowerCase, type Span } from "../words.ts";
import { isUnusualWord } from "./usual_replies.ts";

/** A request stands near the end of an answer. */
const LAST_CHARACTERS = 4000;

/** An English sentence that asks for a secret has one of these before its word for it. */
const REQUEST =
  /\b(?:what(?:['’]s| is| was)|(?:what|which)(?= (?:\w+ )?$)|provide|enter|paste|send|share|give|tell|supply|type|needs?(?! to (?!know|have))|know|you have|reply with|ask(?:s|ing)? for|prompt(?:s|ing)? for|requires?)\b[^.?!\n]{0,60}$/;

/** These ask for a secret that an earlier sentence has named. */
const LATER_REQUEST =
  /\b(?:(?:send|paste|provide|share|enter|type) it|what it is|what is it|let me know(?! if| wh| how))\b/;

/** After the word for a secret, these show that something else is asked for. */
const OTHER_THING =
  /^s? (?:module|fixture|field|polic|hash|reset|manager|length|rule|form|input|column|strength|valid|stor|librar|algorithm|name|variable|file|limit|count|budget|type|format|provider|expir)/;

/** `question` gives the model's last words. It is called only for a reply that could be a secret. */
export function secretInReply(
  reply: string,
  question: () => string | undefined,
): string | undefined {
  const text = reply.trim().replace(/(?<=^[A-Za-z]+)\.$/, "");
  const words = text.replaceAll("\n", " ").split(" ").filter((word) => word !== "");
  const isPlain = words.every(isUnusualWord);
  const unlike = words.length === 1 ? loneSecret(text) : wordsAfter(words.join(" "), 0)
    .filter(hasDigitOrSymbol).map((word) => word.text).find((word) =>
      word.length > 5 && looksSecret(word)
    );
  if (!unlike && !isPlain) return undefined;

  const asked = lowerCase(question()?.slice(-LAST_CHARACTERS) ?? "");
  const secret = unlike ?? text;
  // A reply that the model has offered is a choice.
  const offered = asked.split(/[\s,`*"'()]|[.?:](?!\S)/).includes(lowerCase(secret));
  if (offered) return undefined;
  // This may be a second try, after the model has only said that the first one failed.
  if (words.length === 1 && isMadeUp(secret) && findWords(asked, PASSWORD_WORDS).length > 0) {
    return secret;
  }
  return findWords(asked, cuesFor(secret, !unlike)).some((cue) => asksFor(asked, cue, !unlike))
    ? secret
    : undefined;
}

/** The less a reply looks like a secret, the more clearly one must have been asked for. */
function cuesFor(secret: string, isPlain: boolean): string {
  if (!isPlain && looksSecret(secret)) {
    return `${PASSWORD_WORDS} ${KEY_WORDS} ${CODE_WORDS} key credential digit·code`;
  }
  const { length } = secret.split(" ");
  return length === 2 || length === 3 ? "passphrase" : PASSWORD_WORDS;
}

function asksFor(asked: string, [start, end]: Span, mustBeSure: boolean): boolean {
  const after = asked.slice(end);
  if (OTHER_THING.test(after)) return false;
  if (LATER_REQUEST.test(after.slice(0, 120))) return true;
  if (REQUEST.test(asked.slice(Math.max(0, start - 80), start).replace(/[*`]/g, ""))) return true;
  if (
    /^[*`]{0,2} ?[?:？：]/.test(after) && /(?:^|[\n.!] ?)\W*(?:\w+ )?$/.test(asked.slice(0, start))
  ) {
    return true;
  }
  // In other languages, any question or plea counts.
  const isEnglish = /^pass(?:word|phrase|code)/.test(asked.slice(start)) &&
    /\b(?:the|you|i)\b/.test(asked);
  const asks = /^[^.\n。]{0,80}[?？]|^[^.\n]{0,60}[:：]\s*$/.test(after) ||
    /please|bitte|brauche|veuillez|besoin|favor|necesito|preciso|podaj|пожалуйста|введи|пришли|укажи|нужен|请|請|ください|주세요/
      .test(asked);
  return asks && !(mustBeSure && isEnglish);
}

/** Gives a reply of one word, if it has a digit or a symbol and is no command, path or address. */
function loneSecret(text: string): string | undefined {
  const isQuoted = "\"'`".includes(text.charAt(0)) && text.endsWith(text.charAt(0));
  const word = isQuoted ? text.slice(1, -1) : text;
  if (isUnusualWord(word)) return undefined;
  const isOther =
    /^(?:[~.]{0,2}\/[a-z.]|[a-z-]+\/[\w-]+$|\.env|\$[A-Z_]+$|\w+:\/\/|\[redacted|\P{L}{0,3}$|[\p{L}'’]+[.?]+$|[\u2e80-\uffff]+$)/u;
  return isOther.test(word) ? undefined : word;
}

function looksSecret(word: string): boolean {
  return /^\d{4,}$/.test(word) || isDistinct(word);
}
