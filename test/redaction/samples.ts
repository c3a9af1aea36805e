// Reads the files in samples/. In them, `⟦…⟧` is a secret and `⏎` a line break. `‹a20›` stands for
// made-up characters, as `{a20}` does in made_up.ts.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/paths.ts";
import { fillerOf } from "./made_up.ts";

export interface Case {
  text: string;
  secrets: string[];
}

export function casesIn(name: string, seed = 1): Case[] {
  return readFileSync(join(ROOT, "test/redaction/samples", `${name}.txt`), "utf8").split(/\r?\n/)
    .filter((line) => line !== "" && !line.startsWith("# "))
    .map((line, place) => caseOf(line, 1000 * seed + place));
}

export function caseOf(line: string, seed: number): Case {
  const marked = line.replaceAll("⏎", "\n").replace(/‹(\w)(\d+)›/g, fillerOf(seed));
  return { text: marked.replace(/[⟦⟧]/g, ""), secrets: marked.match(/(?<=⟦)[^⟧]+/g) ?? [] };
}

/** Tells whether four characters in a row of a secret are left, which the text has nowhere else. */
export function leaks({ text, secrets }: Case, clean: string): boolean {
  const around = secrets.reduce((rest, secret) => rest.replace(secret, "[redacted]"), text);
  return secrets.some((secret) =>
    Array.from({ length: Math.max(1, secret.length - 3) }, (_, at) => secret.slice(at, at + 4))
      .some((piece) => clean.includes(piece) && !around.includes(piece))
  );
}
