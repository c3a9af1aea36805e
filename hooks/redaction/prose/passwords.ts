// Finds passwords and keys in sentences: a word for one, and near it a word that looks like one.

import { isCommonWord, isKeyword, isMadeUp, isOpaque, isStandIn } from "../value_shapes.ts";
import { isIn, lowerCase, MARK, type Span } from "../words.ts";
import { findWords, hasDigitOrSymbol, type Word, wordsAfter } from "./clauses.ts";
import { isPasswordWord, KEY_WORDS, LOGIN_WORDS, PASSWORD_WORDS } from "./vocabulary.ts";

/** What is said of a password, and is none: by its ending, or by its stem in some language. */
const DESCRIPTION =
  /(?:ed|ing|ly|[ai]ble|ive|less|ful|ous|tion|[ae]nt|al|ary|ory|ic|where|thing|lich|ig|[ai]d[oa]|[ai]t[oa]|ée?|[ыои]й|ое|[ыи]е|н[оа]?|ны|ne|né)$|^(?:in|un|non-?)?(?:correc?t|v[aá]lid|v[aá]lida|secure|safe|known|clear|set|sicher|weak|strong|short|long|blank|null|right|good|bad|fine|same|old|new|there|here|below|above|gone|lost|stale|plain|random|public|private|secret|simple|easy|hard|default|unique|broken|shown|given|taken|stolen|written|forgot|chosen|kept|again|today|already|case-|read-|base|[bs]crypt|argon|hash|okay|done|ready|fals|faux|leer|kurz|abgelaufen|geheim|oblig|obrig|requi|erron|errad|vide|vac[ií]|vazi|vuot|fout|onjuist|verplicht|wymag|błęd)/i;

const MINE = "my our mein unser mon notre mi nuestra minha nossa mia mijn mitt moje мой наш мій";

export function findPasswords(text: string): Span[] {
  const lower = lowerCase(text);
  const spans: Span[] = [];
  const search = (cues: string, find: (words: Word[], cue: Span) => Span | undefined) => {
    for (const cue of findWords(lower, cues)) {
      // A name in code or in a path goes on here.
      if ("_./([-".includes(text[cue[1]] ?? " ") && text[cue[1] + 1]?.trim()) continue;
      const words = wordsAfter(text, cue[1]);
      const found = words.findIndex(({ text }) => text.includes(MARK));
      const span = find(found < 0 ? words : words.slice(0, found), cue);
      if (span) spans.push(span);
    }
  };
  search(
    PASSWORD_WORDS,
    (words, cue) =>
      madeUpAmong(words) ?? plainAmong(words, text, cue) ?? madeUpBefore(text, cue[0]),
  );
  search(LOGIN_WORDS, pairAmong);
  search(KEY_WORDS, keyAmong);
  return spans;
}

/** The further a word is from the cue, the more it must look like a password. */
function madeUpAmong(words: Word[]): Span | undefined {
  return words.find((word, place) => {
    const { text, isLinked, isLast } = word;
    if (!hasDigitOrSymbol(word)) return false;
    if (/^\d{6,}$/.test(text)) return isLast && (isLinked || place === 0);
    if (!isMadeUp(text)) return false;
    if (isLinked || place === 0) return true;
    return /\d/.test(text) && /\w[!@#$%^&*]/.test(text) ||
      isLast && /^[^-_.]*\d\d|\d[A-Za-z].*\d/.test(text);
  })?.span;
}

/** Finds the plain word in "my password is …", "the wifi password is …" and "Passwort: …". */
function plainAmong(words: Word[], text: string, [start, end]: Span): Span | undefined {
  const word = words.slice(0, 6).find(({ isLinked }) => isLinked);
  if (!word || word.text.length < 5) return undefined;
  const link = text.slice(end, word.span[0] - Number(word.isQuoted)).replaceAll("\t", " ").trim();
  const before = lowerCase(text.slice(Math.max(0, start - 40), start)).trim().split(/\s/).slice(-3);
  const isMine = before.some((each) => isIn(MINE, each));
  const isEnglish = lowerCase(text.slice(start, end)).startsWith("passw") && text[end - 1] === "d";
  const isLatin = /^[A-Za-z]+(?:-[A-Za-z]+)*!?$/.test(word.text);
  const isStated = isEnglish
    ? /^(?:(?:for|to|of|on) [\w .-]+ )?is:?$/.test(link)
    : /^[:：]$/.test(link) && !text.slice(end, word.span[0]).includes("\n") ||
      !link.includes(" ") && (isMine || isLatin && text.charAt(start) > "\u036f");
  const goesOn = !word.isLast && !word.isQuoted &&
    !(isIn("and but so if please btw", words[words.indexOf(word) + 1]?.text) && isEnglish);
  if (!isStated || goesOn || !isLatin && !/^[\xc0-\u052fa-z]+$/i.test(word.text)) return undefined;
  const isOther = isKeyword(word.text) || isCommonWord(word.text) || isStandIn(word.text) ||
    isPasswordWord(word.text) || DESCRIPTION.test(word.text) && !/-.*-/.test(word.text);
  return isOther ? undefined : word.span;
}

/** Finds it in "use … as the password" and "… is the admin password". */
function madeUpBefore(text: string, cue: number): Span | undefined {
  const start = Math.max(0, cue - 100);
  const before = text.slice(start, cue).replaceAll("\t", " ");
  if (
    !["as", "is", "for", "als", "ist", "como", "comme"].some((link) => before.includes(` ${link} `))
  ) {
    return undefined;
  }
  const found =
    /(?<![^\s"'`])([^\s"'`]{6,64})["'`]? (?:as|is|for|als|ist|como|comme) (?:(?:the|my|our|a|das|mein) (?:\w+ )?)?$/
      .exec(before);
  const word = found?.[1] ?? "";
  return found && isMadeUp(word)
    ? [start + found.index, start + found.index + word.length]
    : undefined;
}

/** Finds the second of "user / password", "user:password" and "user and password". */
function pairAmong(words: Word[]): Span | undefined {
  for (const [place, word] of words.entries()) {
    if (!hasDigitOrSymbol(word)) continue;
    const user = /^[A-Za-z][\w.@+-]{1,64}[:/]/.exec(word.text)?.[0] ?? "";
    const password = word.text.slice(user.length);
    const isPaired = user !== "" || words[place - 1]?.text === "/";
    // A branch or a path has a slash too, and a name after it.
    const isName = user !== "" && /^[a-z\d]+(?:[-_.][a-z\d]+)+$|^\d+:/.test(password);
    const isSure = /^(?=.*\d)(?=.*[A-Z]).*\w[!@#$%^&*]/.test(password);
    if ((isPaired || isSure) && !isName && isMadeUp(password)) {
      return [word.span[0] + user.length, word.span[1]];
    }
  }
}

function keyAmong(words: Word[]): Span | undefined {
  return words.find(({ text, isLinked }, place) =>
    text.length >= 20 && (isLinked || place === 0) &&
    !isIn("hash sha id for", words[place - 1]?.text) && /^[\w+/.~-]+=*$/.test(text) &&
    !/^[\da-f]{40}$|\.[a-z]{1,4}$|\/[a-z]+\//.test(text) && isOpaque(text)
  )?.span;
}
