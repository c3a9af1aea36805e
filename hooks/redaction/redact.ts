// Finds secrets in text, in linear time. Compiling all the patterns would double a prompt hook's
// cost, so each is compiled only if the text holds one of its cues, a few literal words.

import { findInCommands } from "./commands.ts";
import { findKnownPlaces } from "./known_places.ts";
import { findKnownTokens } from "./known_tokens.ts";
import { findInLayouts } from "./layouts.ts";
import { findNamedValues } from "./named_values.ts";
import { findCodes } from "./prose/codes.ts";
import { findPasswords } from "./prose/passwords.ts";
import { findStrongWords } from "./prose/strong_words.ts";
import { withMarks } from "./words.ts";

/** Those that know best where a secret ends come first. */
const FINDERS = [
  findKnownPlaces,
  findInCommands,
  findInLayouts,
  findNamedValues,
  findKnownTokens,
  findCodes,
  findPasswords,
  findStrongWords,
];

/** Ordinary text settles in one pass. The limit keeps the time linear on any text. */
const MAX_PASSES = 4;

/** Replaces whatever looks like a secret. Call it before cutting text, or a cut may hide one. */
export function redact(text: string): string {
  return redaction(text).clean;
}

/** Redacts a text, and also lists what was replaced. */
export function redaction(text: string): { clean: string; secrets: string[] } {
  const secrets: string[] = [];
  let clean = text;
  // Removing one value changes how its neighbours read. Stored text is redacted again later and
  // must come out the same, so the passes go on until nothing changes.
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const before = clean;
    for (const find of FINDERS) {
      const spans = find(clean);
      for (const span of spans) secrets.push(clean.slice(...span));
      clean = withMarks(clean, spans);
    }
    if (clean === before) break;
  }
  return { clean, secrets };
}
