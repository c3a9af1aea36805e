// Picks the password or the key from the words near a word for one.

import { isMadeUp, isOpaque, isStandIn } from "../value_shapes.ts";
import { isIn, lowerCase, type Span } from "../words.ts";
import { hasDigitOrSymbol, isLetter, type Word, wordsAfter } from "./clauses.ts";
import { isCommonWord, isKeyword, isPasswordWord, SHORT_PASSWORD_WORDS } from "./vocabulary.ts";

/** What is said of a password, and is none: by its ending, or as a whole word. */
const DESCRIPTION =
  /(?:ed|ing|ly|[ai]ble|ive|less|ful|ous|tion|ent|[^h]ant|[^v]al|ary|ory|ic|where|thing|ever|text|enough)$|^(?:in|un|non-?)?(?:correct|valid|secure|safe|known|clear|set|weak|strong|short|long|blank|null|right|good|fine|same|there|here|below|above|gone|lost|stale|plain|random|private|secret|simple|easy|hard|default|unique|broken|shown|given|taken|stolen|written|forgotten|chosen|kept|again|today|already|empty|okay|done|ready|trivial|online|offline)(?:er)?!?$|^(?:case-|read-|[bs]crypt|argon|hash)/i;

/** The same in other languages, by ending or by stem. */
const FOREIGN_DESCRIPTION =
  /(?:lich|ig|[ai]d[oa]|[ai]t[oa]|ée?|[ыои]й|ое|[ыи]е|н[оа]?|ны|ne|né)$|^(?:in|un)?(?:corre[ct]|v[aá]lid|sicher|pflicht|erforder|fals|faux|leer|kurz|abgelaufen|geheim|oblig|obrig|requi|erron|errad|vide|vac[ií]|vazi|vuot|fout|onjuist|verplicht|wymag|błęd)/i;

/** Before the word for a password, these show that one password is meant, and not the idea. */
const WHOSE = "my our mein unser mon notre mi nuestra minha nossa mia mijn mitt moje мой наш мій " +
  "wifi wlan admin root sudo vpn ssh db";

/** A name with a number in it, such as that of a product, may follow these. */
const BEFORE_NAME = "on in at from since under via for by of like and or than not into";

export function passwordNear(words: Word[], text: string, cue: Span): Span | undefined {
  return quotedAmong(words, text) ?? groupsAmong(words) ?? madeUpAmong(words) ??
    plainAmong(words, text, cue) ?? plainToUse(words, text, cue) ?? madeUpBefore(text, cue[0]);
}

export function passwordNearShortWord(
  words: Word[],
  text: string,
  [start, end]: Span,
): Span | undefined {
  const isWhole = isIn(SHORT_PASSWORD_WORDS, lowerCase(text.slice(start, end))) &&
    !isLetter(lowerCase(text.charAt(start - 1)));
  // A test runner writes these before a test's name.
  const isResult = text.startsWith("PASS", start) || text.startsWith("pass:", start);
  if (!isWhole || isResult) return undefined;
  return madeUpAmong(words.slice(0, 5).map(unlessSaidToBe)) ?? madeUpBefore(text, start);
}

/** Blanks a word that may not be the password, and keeps the places of the others. */
function unlessSaidToBe(word: Word): Word {
  const hasLetter = word.text.toLowerCase() !== word.text.toUpperCase();
  return hasDigitOrSymbol(word) && !(word.isLinked && hasLetter) ? { ...word, text: "" } : word;
}

/** Finds the four groups of four letters in which some services print a password. */
function groupsAmong(words: Word[]): Span | undefined {
  const from = Math.max(0, words.findLastIndex(({ isLinked }) => isLinked));
  const groups = words.slice(from, from + 4).filter(({ text }) => text.length === 4);
  const [first, , , last] = groups;
  const isCode = first && last?.isLast &&
    groups.filter(({ text }) => /[^aeiouy]{3}|q[^u]|[jv]$/.test(text)).length > 1 &&
    groups.every(({ text }) => /^[a-z]+$/.test(text) && !isCommonWord(text));
  return isCode ? [first.span[0], last.span[1]] : undefined;
}

/** Finds a phrase in quotes after "is". A message about a password is none. */
function quotedAmong(words: Word[], text: string): Span | undefined {
  const place = words.findIndex(({ isLinked }) => isLinked);
  const [word, link] = [words[place], words[place - 1]?.text ?? ""];
  if (!word?.isQuoted || !isIn("is ist lautet est es é è", link)) return undefined;
  const [start] = word.span;
  const phrase = /^[^\s"'`*]+(?:[ \t][^\s"'`*]+){2,9}(?=["'`“”»])/.exec(
    text.slice(start, start + 120),
  )?.[0];
  const isOther = !phrase || /passw|[=(<{]/i.test(phrase) ||
    phrase.split(/\s/).some((each) => isKeyword(each) || isCommonWord(each));
  return isOther ? undefined : [start, start + phrase.length];
}

/** The further a word is from the cue, the more it must look like a password. */
function madeUpAmong(words: Word[]): Span | undefined {
  return words.find((word, place) => {
    const { text, isLinked, isLast } = word;
    if (!hasDigitOrSymbol(word)) return false;
    if (/^\d{4,}$/.test(text)) {
      return isLast && (text.length < 6 ? isLinked && place < 2 : isLinked || place === 0);
    }
    if (!isMadeUp(text)) return false;
    if (/\d/.test(text) && /\w[!@#$%^&*]/.test(text)) return true;
    // "The password column is …" speaks of the column.
    const isOfOther = place === 2 && words[1]?.text === "is" &&
      !isIn("now here again", words[0]?.text);
    if (isOfOther && text === text.toLowerCase()) return false;
    // In Finnish, "on" is "is".
    if (place > 1 && isIn(BEFORE_NAME, words[place - 1]?.text)) return false;
    return isLinked || place === 0 || isLast && /^[^-_.]*\d\d|\d[A-Za-z].*\d/.test(text);
  })?.span;
}

/** Finds the plain word in "my password is …", "the wifi password is …" and "Passwort: …". */
function plainAmong(words: Word[], text: string, [start, end]: Span): Span | undefined {
  const word = words.slice(0, 6).find(({ isLinked }) => isLinked);
  if (!word || word.text.length < 5) return undefined;
  const link = text.slice(end, word.span[0] - Number(word.isQuoted)).replace(/^["'*]+|\*\*/g, "")
    .trim();
  const before = lowerCase(text.slice(Math.max(0, start - 40), start)).trim().split(/[\s-]/).slice(
    -3,
  );
  const isMine = before.some((each) => isIn(WHOSE, each));
  const isEnglish = /^pass(?:word|phrase|code)$/i.test(text.slice(start, end)) && link !== "è";
  const isLatin = /^[A-Za-z]+(?:-[A-Za-z]+)*!?$/.test(word.text);
  const isStated = isEnglish
    ? /^(?:(?:for|to|of|on) [\w .-]+ )?is:?(?: (?:just|still|simply|actually|currently|literally))?$/
      .test(link)
    : /^[:：]$/.test(link) && !text.slice(end, word.span[0]).includes("\n") ||
      !link.includes(" ") && isMine ||
      isLatin && text.charAt(start) > "\u036f" && (!link.includes(" ") || link.endsWith(":"));
  const goesOn = !word.isLast && !word.isQuoted &&
    !(isIn("and but so if please btw", words[words.indexOf(word) + 1]?.text) && isEnglish);
  if (!isStated || goesOn || !isLatin && !/^[\xc0-\u052fa-z]+$/i.test(word.text)) return undefined;
  const isOther = isKeyword(word.text) || text[word.span[1]] === " " && word.isQuoted ||
    isCommonWord(word.text) || isStandIn(word.text) ||
    isPasswordWord(word.text) ||
    (DESCRIPTION.test(word.text) || !isEnglish && FOREIGN_DESCRIPTION.test(word.text)) &&
      !/-.*-/.test(word.text);
  return isOther ? undefined : word.span;
}

/** Finds the plain word in "log in with password …". A word for a thing or a deed is none. */
function plainToUse([word, next]: Word[], text: string, [start]: Span): Span | undefined {
  if (!word || word.text.length < 8 || !word.isLast && !isIn("for to and", next?.text)) {
    return undefined;
  }
  const isUsed = /\b(?:use|using|with|try)[ \t](?:the[ \t])?$/i.test(
    text.slice(Math.max(0, start - 12), start),
  );
  const isThing = /(?:s|er|or|ry|cy|ty|th|ce|ure|age|out|up|over|box|list|base|flow|form|word)$/
    .test(word.text);
  const isPlain = /^[a-z]+$/.test(word.text) && !isKeyword(word.text);
  return isUsed && isPlain && !isThing && !DESCRIPTION.test(word.text) ? word.span : undefined;
}

/** Finds it in "use … as the password" and "… is the admin password". */
function madeUpBefore(text: string, cue: number): Span | undefined {
  const start = Math.max(0, cue - 100);
  const before = text.slice(start, cue);
  if (
    !["as", "is", "for", "als", "ist", "como", "comme"].some((link) => before.includes(` ${link} `))
  ) {
    return undefined;
  }
  const found =
    /(?<![^\s"'`(])([^\s"'`(]{6,64})["'`]? (?:as|is|for|als|ist|como|comme) (?:(?:the|my|our|your|its|their|a|das|mein) (?:\w+ )?)?$/
      .exec(before);
  const word = found?.[1] ?? "";
  return found && isMadeUp(word)
    ? [start + found.index, start + found.index + word.length]
    : undefined;
}

/** Finds the second of "user / password", "user:password" and "user and password". */
export function pairAfter(words: Word[], text: string, cue: Span): Span | undefined {
  const mayBePath = lowerCase(text.slice(...cue)).startsWith("account");
  for (const [place, word] of words.entries()) {
    if (!hasDigitOrSymbol(word)) continue;
    const user = /^[A-Za-z][\w.@+-]{1,64}[:/]/.exec(word.text)?.[0] ?? "";
    const password = word.text.slice(user.length);
    const isPaired = user !== "" || words[place - 1]?.text === "/";
    // A branch or a path has a slash too, and a name after it.
    const isName = user !== "" && /^[a-z\d]+(?:[-_.][a-z\d]+)+$|^[a-z]+\d$|^\d+:/.test(password);
    if (/^[A-Z][a-z]+\d+\/$/.test(user) || mayBePath && /\/[a-z]+\d+$/.test(word.text)) continue;
    const isSure = /^(?=.*\d)(?=.*[A-Z]).*\w[!@#$%^&*]/.test(password);
    if ((isPaired || isSure) && !isName && isMadeUp(password)) {
      return [word.span[0] + user.length, word.span[1]];
    }
  }
}

export function keyAfter(after: Word[], text: string, [, end]: Span): Span | undefined {
  // Under a heading, the key has the next line to itself.
  const nextLine = text.slice(end, end + 2).indexOf("\n");
  const below = nextLine >= 0 ? wordsAfter(text, end + nextLine + 1) : [];
  const words = below.length === 1 ? below : after;
  return words.find(({ text, isLinked }, place) =>
    text.length >= 20 && (isLinked || place === 0) &&
    !isIn("hash sha id for", words[place - 1]?.text) && /^[\w+/.~-]+=*$/.test(text) &&
    !/^[\da-f]{40}$|\.[a-z]{1,4}$|\/[a-z]+\//.test(text) && isOpaque(text)
  )?.span;
}
