// Finds the names that are worth a closer look. Most prompts that speak of a key or a token go no
// further than this file, so it uses no patterns, which would have to be compiled.

import { isIn } from "./words.ts";

export interface NameInText {
  name: string;
  /** Where the name ends in the text. */
  end: number;
  /** The text near the name. */
  before: string;
  after: string;
}

/** Every telling name contains one of these, in some case. */
export const NAME_CUES =
  "pass pw secret token key cred auth salt psk _pat _pin sig= signature mnemonic jwt kennwort senha contrasena wachtwoord haslo parol mdp";

const BEFORE = 60;
const AFTER = 200;
const LONGEST_HALF = 80;

/** Gives the whole name around a cue. */
export function nameAround(text: string, cue: number): NameInText {
  let start = cue;
  let end = cue;
  while (start > cue - LONGEST_HALF && isInName(text, start - 1)) start--;
  while (end < cue + LONGEST_HALF && isInName(text, end)) end++;
  while (end > cue + 1 && ".-".includes(text.charAt(end - 1))) end--;
  return {
    name: text.slice(start, end),
    end,
    before: text.slice(Math.max(0, start - BEFORE), start),
    after: text.slice(end, end + AFTER),
  };
}

/** Rules out a name that only plain words follow. */
export function mayHaveValue({ name, before, after }: NameInText): boolean {
  const isFieldsValue = before.endsWith(": ") || before.endsWith("= ") || before.endsWith("=");
  if (isFieldsValue && after.toLowerCase().includes("value")) return true;
  if (after === "" || ".,;/!)\r\n".includes(after.charAt(0))) return false;
  if (after[0] === "?") return after[1] === "=";
  if (after[0] !== " ") return true;
  const isDirective = name[0] === "-" || name.includes("_") || name.endsWith("pass") ||
    before.endsWith("ENV ") || name === "password" && before.includes("login ");
  if (isDirective) return true;
  const words = after.trimStart().split(" ", 7);
  const reach = isIn("is was to for of on in or I we you string As", words[0]) ? 7 : 1;
  return !words.slice(0, reach).every(isPlainWord);
}

function isPlainWord(word: string): boolean {
  for (let index = 0; index < word.length; index++) {
    const character = index === 0 ? word.charAt(0).toLowerCase() : word.charAt(index);
    const isPunctuation = index > 0 && ".,?'\r\n".includes(character);
    if ((character < "a" || character > "z") && !isPunctuation) return false;
  }
  return word.length < 16;
}

function isInName(text: string, index: number): boolean {
  const character = text.charAt(index);
  // The letter of an escaped line break or tab is no part of the name after it.
  if (character === "n" || character === "t") return text[index - 1] !== "\\";
  return character >= "a" && character <= "z" || character >= "A" && character <= "Z" ||
    character >= "0" && character <= "9" || character === "_" || character === "-" ||
    character === ".";
}
