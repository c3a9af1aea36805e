// Makes up secrets from a seed, so that no scanner takes the repository for a leak.

import { redact } from "../../hooks/redaction/redact.ts";

export interface Sample {
  before: string;
  secret: string;
  after: string;
}

const LOWER = "abcdefghijklmnopqrstuvwxyz";
const DIGITS = "0123456789";
const ALPHANUMERIC = LOWER + LOWER.toUpperCase() + DIGITS;
const WORDS = "walrus quokka marzipan juniper trombone gazebo saffron kumquat obsidian zeppelin"
  .split(" ");

/** Makes a replacer that gives `length` characters of a `kind`. */
export function fillerOf(seed: number): (whole: string, kind: string, length: string) => string {
  let state = seed;
  const pick = (choices: ArrayLike<string>): string => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor(state / 2 ** 32 * choices.length)] ?? "";
  };
  const alphabets: Record<string, string> = {
    a: ALPHANUMERIC,
    h: `${DIGITS}abcdef`,
    b: `${ALPHANUMERIC}+/`,
    u: LOWER.toUpperCase() + DIGITS,
    l: LOWER,
    d: DIGITS,
    H: `${DIGITS}ABCDEF`,
    B: `${LOWER.toUpperCase()}234567`,
  };
  return (_, kind, length) => {
    if (kind === "w") return pick(WORDS);
    if (kind === "W") return pick(WORDS).replace(/./, (letter) => letter.toUpperCase());
    return Array.from({ length: Number(length) }, () => pick(alphabets[kind] ?? "")).join("");
  };
}

/**
 * Fills the `«…»` of each form. In it `a20`, `h20`, `b20`, `u20`, `l20` and `d20` stand for 20
 * alphanumeric, hex, base64, upper-case, lower-case and decimal characters, `w` for a word and
 * `W` for a capitalised one. Each is written in braces, and the rest is literal.
 */
export function samplesOf(forms: string[], seed: number): Sample[] {
  const fill = fillerOf(seed);
  return forms.map((form) => {
    const [before = "", recipe = "", after = ""] = form.split(/[«»]/);
    return { before, secret: recipe.replace(/\{([ahbuldwW])(\d*)\}/g, fill), after };
  });
}

export function textOf({ before, secret, after }: Sample): string {
  return before + secret + after;
}

/** A secret is caught if all that stays comes from the text around it. */
export function isCaught(sample: Sample): boolean {
  const kept = redact(textOf(sample)).split("[redacted]");
  const around = `${sample.before} ${sample.after}`;
  return kept.length > 1 && sample.before.startsWith(kept[0] ?? "") &&
    sample.after.endsWith(kept.at(-1) ?? "") &&
    kept.slice(1, -1).every((between) => around.includes(between));
}
