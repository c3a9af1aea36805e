// Decides from a value's look whether it is a secret, or else code, prose or a placeholder.

import type { Syntax } from "./joins.ts";
import { isVariableName, speaksOfSecret, type Strength } from "./names.ts";
import { isCommonWord, isKeyword, isPasswordWord } from "./prose/vocabulary.ts";
import { isIn, wordsOf } from "./words.ts";

export interface Candidate {
  name: string;
  strength: Strength;
  syntax: Syntax;
  /** The value's first characters, without its quotes. */
  value: string;
  /** Quotes or the like enclose the value. If not, `value` is one word. */
  isEnclosed: boolean;
  /** What follows the value on its line. */
  rest: string;
  ownsLine?: boolean;
}

/** A variable or a template stands for a secret that is somewhere else. */
const REFERENCE =
  /\$\{.*\}|^(?:\\?\$[{(]|\$(?:[A-Z_\d]+|[A-Za-z_][A-Za-z_.:>-]*\d?)(?:$|[\s/[])|%(?:[({]|\w+%|[sv]\b)|[#@]\{|\{(?:[{%\s]|[\w.!:[\]()'"]*(?:\}|\[$))|![A-Za-z]{3,6}$)/;

/** A blank to fill in, a mask, a path or a URL. */
const PLACEHOLDER =
  /^(?:<(?:[%?]|[^>]*>$|[A-Z]?[a-z-]+$|[A-Z]+$)|\[redacted|\[[A-Za-z _]*\]$|(?:[\w-]{0,12}[_-])?(?:\*{3}|\.{3}|…|xxx(?:x|$)|XXX(?:X|$)|(?:your|YOUR)[_ -])|(?:~|\.\.?|\/(?:run|etc|var|opt|tmp|home|Users))\/|\/[a-z/._-]+$|[A-Z]:\\|[a-z]{2,9}:\/\/)/;

/** Names of algorithms, types and versions, measures, and places in files. */
const TECHNICAL =
  /^(?:(?:sha|md|aes|rsa|[hre]s|base|utf|latin|u?int|float|oauth|argon|pbkdf|pkcs|(?:id_)?ed|x|v|rfc|ec)-?\d{1,5}(?:id|[.-][\w.-]{1,10})?|0x[\da-f]{1,8}|[\d.,-]+-?(?:bits?|bytes?|chars?|characters?|digits?|ms|days?|hours?|min\w*|sec\w*)|[\w/.-]+\.[a-z]{1,4}(?:[:-]\d+)+|\d+(?:[.:/-]\d+)+(?:T[\d:.]+Z?)?)$/i;

/** Code, an option, a path, a file or an address, a version, a reference, a measure or a known name. */
const OTHER_WORD =
  /[(){}[\]<>=|\\/`"]|^[-.#@~]|::|\.[a-z]{1,5}(?::\d+)*$|\d\.[\dx]|:\d+$|^[a-z]+:|^[A-Z]{2,8}-\d+$|^[A-Z]+\d*(?:_[A-Z\d]+)+$|^[a-z]+[A-Z_][A-Za-z_]*\d$|^[a-z]+\d?(?:[_-][a-z]+\d?)*[_-]v?\d\d?$|^\d+[-+]?[a-z]+$|^(?=.*\d[a-f])[\da-f]{7,12}$|^[\da-f]{40}$|^[\da-f]{8}-[\da-f]{4}-|^(?:[Ss]ha|SHA|[Bb]ase|[Aa]rgon|OAuth|[Aa]uth|[bs]crypt|PBKDF|pbkdf|utf|UTF|[Ww]in|[Pp]ython|[Ss]qlite|SQLite|[Hh]ttp|HTTP|FIDO|ipv|IPv)-?\d|1[Pp]assword|(?:^|[^A-Za-z\d])(?:i18n|l10n|a11y|e2e|k8s|2fa|s3|ec2)(?![a-z\d])/;

/** The rules for a form's field, such as `required|min:8`. */
const VALIDATION = /^(?:required|nullable|string|min:\d+)\|/;

/** Objects whose members are code even where a bare word would be a value. */
const KNOWN_OBJECT = /^(?:process|os|self|this|env|var|config|settings)\./;

export function isSecret(candidate: Candidate): boolean {
  const { name, strength, syntax, value, isEnclosed, rest } = candidate;
  if (value.length < 3 || !/[^\W_]|[^\0-\x7f]/.test(value) || rest.startsWith("...")) return false;
  if (isStandIn(value)) return false;
  // `pwd` is also the working directory.
  if (/(?:^|\.)pwd$/i.test(name) && /^[\\/]|[\\/].*[\\/]/.test(value)) return false;
  // In prose, a bracket opens a remark or a reference.
  if (syntax === "mention" && !isEnclosed && /^[([]/.test(value)) return false;
  // The next attribute of a tag is no value.
  if (syntax === "mention" && /^[a-z-]+=["'{]/.test(value + rest)) return false;
  // A word that ends the text of a Markdown link is joined to the link's address.
  if (!isEnclosed && /^[\w`*-]*\]\(/.test(value)) return false;
  const namesVariable = /^[A-Z]+(?:_[A-Z]+)+$/.test(value) && !isEnvironment(candidate);
  if (namesVariable || !isEnclosed && isCode(candidate)) return false;
  if (strength === "key") return /^[\w+/=.,:~%-]{16,}$/.test(value) && isRandom(value);
  if (TECHNICAL.test(value) || VALIDATION.test(value)) return false;
  return isRandom(value) || isMixed(candidate) || isPlainSecret(candidate);
}

/** Tells whether a value stands for a secret that is somewhere else. */
export function isStandIn(value: string): boolean {
  return REFERENCE.test(value) || PLACEHOLDER.test(value);
}

/** Tells a key from a UUID and from words, where nothing else says what it is. */
export function isOpaque(value: string): boolean {
  const isUuid = /[\da-f]{8}(?:-[\da-f]{4}){3}-/i.test(value);
  const hasLongRun = /[A-Za-z\d]{14}/.test(value);
  return !isUuid && hasLongRun && /\d|(?:[a-z][A-Z].*){5}/.test(value) && isRandom(value);
}

/** Tells whether a word of prose is like a password that a person made up, and like nothing else. */
export function isMadeUp(word: string): boolean {
  if (word.length < 6 || !/[A-Za-z\xc0-\u052f]/.test(word)) return false;
  if (!/\d|\w[!@#$%^&*]+\w|^[A-Z].*[#$%@]$/.test(word)) return false;
  return !isStandIn(word) && !TECHNICAL.test(word) && !OTHER_WORD.test(word);
}

/** Tells whether a word is unlike any of prose or code. */
export function isDistinct(word: string): boolean {
  return isMadeUp(word) || isOpaque(word);
}

/** Tells whether too little of a value reads as words. */
export function isRandom(value: string): boolean {
  if (/\s/.test(value) || !/[A-Za-z]/.test(value)) return false;
  const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
  const { length } = runs.join("");
  if (length < 8 || length < 16 && runs.length < 4) return false;
  if (value.split(/\d[A-Za-z]/).length > 3) return true;
  const words = runs.filter((run) => !/\d|^..?$|^[a-f]+$|^[^aeiouy]+$|[^aeiouy]{5}/i.test(run));
  // Among many short runs, some read as words by chance.
  const isChoppy = runs.length > 7 && length < runs.length * 3.6;
  return words.join("").length < length * (isChoppy ? 0.8 : 0.6);
}

/** Tells whether a value is a word with digits or symbols, as people make up passwords. */
function isMixed({ value, strength, syntax, isEnclosed }: Candidate): boolean {
  const isPassword = strength === "password";
  if (value.length < (isPassword ? 6 : 8) || /\s|\\[dsw]|\(\?|\[\^/.test(value)) return false;
  if (/^\d+$/.test(value)) return isPassword;
  // `userInput2` is a variable, `app-settings-v2` is a name, and so is `issue-123` in prose.
  const mayBeCode = syntax === "mention" || syntax !== "text" && !isEnclosed;
  if (mayBeCode && /^[a-z]+[A-Z_][A-Za-z_]*\d$/.test(value)) return false;
  if (strength === "token" && /^[a-z_:./-]+[_:./-]v?\d$/i.test(value)) return false;
  const isNameInProse = syntax === "mention" && /^[a-z]+\d?(?:[_:./-][a-z]*\d*)+$/.test(value);
  if (isNameInProse && (!isPassword || /\/|\.[a-z]+$/.test(value))) return false;
  return /\d|\w[!@#$%^&*]+\w/.test(value) && /[A-Za-z]/.test(value);
}

/** Words or a number are a secret only where both the name and the syntax are sure. */
function isPlainSecret(candidate: Candidate): boolean {
  const { name, strength, syntax, value, isEnclosed, rest, ownsLine } = candidate;
  if (syntax === "mention" || isKeyword(value)) return false;
  if (/^[\d_]+$/.test(value)) return value.length >= (strength === "password" ? 4 : 8);
  if (name === "pass" && !isEnclosed) return ownsLine === true && rest === "" && syntax !== "code";
  if (strength === "token") {
    if (name === "pass") return !value.includes(" ");
    if (name === "token" && (isEnclosed || ownsLine) && /^[a-z]+(?:-[a-z]+){2,}$/.test(value)) {
      return true;
    }
    if (syntax === "text" && isVariableName(name)) return value.length >= 8;
    return (isEnclosed || syntax === "text") && /^[a-z]{16,}$/.test(value);
  }
  if (isEnclosed) return !isLabel(name, value);
  if (syntax === "text") return !isCommonWord(value) && !(value === name && /^[,)]/.test(rest));
  return syntax === "setting" && isSettingWord(candidate);
}

/** Tells `password=self.password`, `token = read(file)` and `Option<String>` from a value. */
function isCode(candidate: Candidate): boolean {
  const { name, syntax, value, rest } = candidate;
  const [, path = "", tail = ""] =
    /^[!&*(@:+-]*([A-Za-z_$](?:[\w$]|[?!]?\.#?|::|->)*)?(.*)/.exec(value) ?? [];
  const isToken = (part: string) => part.length >= 12 && isRandom(part) && !/Key|Token/.test(part);
  if (path.split(/\W/).some(isToken)) return false;

  const isCall = path !== "" && /^[([<]/.test(tail);
  if (isCall && isEnvironment(candidate) && /^[^\W_]+[([][^$()]+[)\]]/.test(value)) return false;
  if (isCall) {
    return !/\d/.test(value) || /[)\]>([]$|[)\]][.,;)]/.test(tail) ||
      /^[\s"'`,)\]]/.test(rest) && !isRandom(value);
  }
  const isMember = /\w(?:[?!]?\.|::|->)[#$A-Za-z_]/.test(path) &&
    /^[!?]?(?:$|[)\]}>,;])/.test(tail);
  if (isMember && syntax !== "text") {
    const fillsLine = isVariableName(name) && syntax === "setting" && rest === "";
    if (fillsLine && /^[a-z]+\.[a-z]+$/.test(value)) {
      return KNOWN_OBJECT.test(path) || speaksOfSecret(value);
    }
    return !/\d\d!?$/.test(value) || /(?:32|64|256|512)$/.test(value);
  }
  if (isMember) return KNOWN_OBJECT.test(path) || !isVariableName(name) && speaksOfSecret(value);

  const isPatternOrParameters = /^\/[\^[(]|^\(\w+[),:]/.test(value + rest);
  const opensExpression = syntax !== "text" && /^[!&*([{/]/.test(value) && !/\d\d/.test(value);
  return isPatternOrParameters || opensExpression && !isRandom(value);
}

function isEnvironment({ name, syntax, isEnclosed }: Candidate): boolean {
  return syntax === "text" && !isEnclosed && isVariableName(name);
}

/** Tells the text of a form or a constant, such as `password: "Enter a password"`, from a secret. */
function isLabel(name: string, value: string): boolean {
  const words = wordsOf(value);
  if (isPasswordWord(value)) return true;
  if (wordsOf(name).join("").endsWith(words.join("")) && words.length > 0) return true;
  return value.includes(" ") &&
    (speaksOfSecret(value) || /^[A-Z]/.test(value) && isSentence(words));
}

function isSentence(words: string[]): boolean {
  return words.some(isCommonWord);
}

/** Tells `password: swordfish` from a variable, a type, or the start of a sentence. */
function isSettingWord({ name, value, rest, ownsLine }: Candidate): boolean {
  const codeGoesOn = /^(?:[;)]|,(?!\w| \w+$)| *[|=?}+]|\()/.test(rest);
  if (codeGoesOn || isCommonWord(value)) return false;
  const isVariable = isVariableName(name);
  // A value that repeats a word of its name, as in `self.api_key = api_key_value`, is a variable.
  if (
    !isVariable && /^[a-z]+(?:_[a-z]+)+$/.test(value) &&
    value.includes(name.split(".").at(-1) ?? "")
  ) return false;
  if (!isVariable && /^[A-Za-z_]+$/.test(value) && isIdentifier(name, value)) return false;

  const following = wordsOf(rest.split(/ [#(-]|["'`]/)[0] ?? "");
  const isInflected = /(?:ed|ing|ly|tion)$/.test(value);
  if (following.length === 0) return ownsLine || isVariable || !isInflected && name !== "secret";
  if (isInflected || /^[A-Z][a-z]/.test(value) || speaksOfSecret(value)) return false;
  if (isVariable || /[_-]/.test(name)) {
    return !(value.endsWith("s") && isSentence(following)) || name[0] === "-";
  }
  return ownsLine === true && !isSentence(following) && !speaksOfSecret(rest);
}

/** Tells `SecretStr` and `hashedPassword` from a word. */
function isIdentifier(name: string, value: string): boolean {
  const words = wordsOf(value);
  if (words.length < 2) return isLabel(name, value);
  if (isIn("my super", words[0])) return false;
  const last = words.at(-1) ?? "";
  return speaksOfSecret(last) || /^[A-Z]/.test(value) && (words.length < 3 || isKeyword(last));
}
