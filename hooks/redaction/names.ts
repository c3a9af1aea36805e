// Decides from a name's words how surely its value is a secret.

import { isIn, wordsOf } from "./words.ts";

/**
 * - `password`: even a short word is a secret.
 * - `secret`: the same, but a value in prose must be longer.
 * - `token`: the name has other meanings, so a word is no secret.
 * - `key`: the name mostly has other meanings, so only a long random value is a secret.
 */
export type Strength = "password" | "secret" | "token" | "key";

/** In the name of a variable, these are words for a password too. */
const TRANSLATED =
  /(?<![A-Z])(?:PASSWORT|KENNWORT|SENHA|CONTRASENA|MOT_DE_PASSE|MDP|WACHTWOORD|HASLO|PAROLA?)(?![A-Z])/;

/** A word may be glued to the one before it, as in `PGPASSWORD` or `apikey`. */
const TELLING_WORD =
  /^(.*?)(pass(?:word|wd|phrase|code)?|pwd?|secret|token|key|cred(?:ential)?|auth(?:orization)?|salt|psk|mnemonic|jwt|^pat|^pin|^sig(?:nature)?)(s?)$/;

/** Before `key` or `token`, these say that it grants access. */
const GRANTING =
  "api access secret private auth oauth bearer refresh bot account signing encryption master license app client shared subscription service admin";

/** These too may be glued to `key` or `pass`. */
const GLUED = "db user root ssh smtp mail store key require jwt aes";

/** Before `key`, `token` or `pass`, these give it another meaning. */
const OTHER_MEANING =
  "primary foreign public pub publishable cache sort partition row object idempotency unique index first second next last max min pre post one two single multi render";

/** After a telling word, these say that the value is about a secret, and is not one. */
const ABOUT =
  "id ids name file path dir url uri endpoint host type kind count length len size limit ttl expiry expires expiration timeout hint label field header prefix ref arn version policy pattern regex mode method provider algorithm username error message address fingerprint issuer audience scope location lifetime minutes seconds days rules";

/** After a telling word, these only say which secret it is. */
const WHICH =
  "prod production dev staging test live local old new admin root db value base str string";

/** `wordBefore` is the word before a name that stands in prose, as in "API key". */
export function strengthOf(name: string, wordBefore = ""): Strength | undefined {
  const words = wordsOf(name.includes("_") ? name.replace(TRANSLATED, "PASSWORD") : name);
  const index = words.findLastIndex((word) => TELLING_WORD.test(word));
  const [, glued, word, plural] = TELLING_WORD.exec(words[index] ?? "") ?? [];
  const rest = words.slice(index + 1);
  if (!word || isIn("is has existing", words[0]) || rest.some((each) => isIn(ABOUT, each))) {
    return undefined;
  }
  // `monkey` and `bypass` are words of their own.
  if (glued && isIn("key pass", word) && !isIn(`${GRANTING} ${GLUED}`, glued)) return undefined;

  const isVariable = isVariableName(name);
  const qualifier = glued || (words[index - 1] ?? wordBefore.toLowerCase());
  const strength = strengthOfWord(word, qualifier, index > 0 || glued !== "", isVariable);
  if (!strength || strength === "key") return strength;
  // `DB_PASSWORD_USER` may be the user, or the user's password.
  if (rest.includes("user")) return "key";
  if ((!plural || word === "cred") && rest.every((each) => isIn(WHICH, each))) return strength;
  // A plural or an unknown last word, as in `passwordInput` or `tokenStart`, leaves more doubt.
  if (!isVariable) return strength === "token" ? "key" : "token";
  return index > 0 && !plural && word !== "pass" ? strength : "token";
}

function strengthOfWord(
  word: string,
  qualifier: string,
  isCompound: boolean,
  isVariable: boolean,
): Strength | undefined {
  if (/^pass.|^pw|^psk/.test(word)) return "password";
  if (word === "secret" || word === "mnemonic" && isVariable) return "secret";
  if (isIn(OTHER_MEANING, qualifier)) {
    // Azure calls its access keys primary and secondary.
    if (word === "key") return isVariable && qualifier === "primary" ? "key" : undefined;
    if (!isVariable) return "key";
  }
  if (isIn("pass pin", word) && isCompound) return "password";
  if (isIn("key token", word) && isIn(GRANTING, qualifier)) return "secret";
  if (word === "token") return isVariable ? "secret" : "token";
  return isIn("pass cred credential", word) || isVariable && isCompound ? "token" : "key";
}

/** Tells whether a name is written as environment variables are. */
export function isVariableName(name: string): boolean {
  return name === name.toUpperCase();
}

/** Tells whether a value speaks of a secret, as labels and the names of variables do. */
export function speaksOfSecret(value: string): boolean {
  return wordsOf(value).some((word) => TELLING_WORD.test(word));
}
