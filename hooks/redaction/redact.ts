// Finds secrets in text, in linear time. Compiling all the patterns would double a prompt hook's
// cost, so each is compiled only if the text holds one of its cues, a few literal words.

import { findInCommands } from "./commands.ts";
import { hasAny } from "./cues.ts";
import { findKnownPlaces } from "./known_places.ts";
import { findKnownTokens } from "./known_tokens.ts";
import { findInLayouts } from "./layouts.ts";
import { findNamedValues } from "./named_values.ts";
import { findInProse } from "./prose/search.ts";
import { findStrongWords } from "./prose/strong_words.ts";
import { SYMBOLS } from "./prose/vocabulary.ts";
import { type Span, withMarks } from "./words.ts";

/** Those that know best where a secret ends come first. Some run only on text with one of their cues. */
const FINDERS: [find: (text: string) => Span[], cues?: string][] = [
  [findKnownPlaces, ": = / ~ | ' \" - Bearer AUTH AKIA ASIA sess Sess ookie"],
  [findInCommands, "·- \t- | / net·user _user _pass"],
  [findInLayouts, "\n Secret"],
  [findNamedValues],
  [findKnownTokens],
  [findInProse],
  [findStrongWords, SYMBOLS],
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
    for (const [find, cues] of FINDERS) {
      const spans = cues === undefined || hasAny(clean, cues) ? find(clean) : [];
      if (spans.length === 0) continue;
      for (const span of spans) secrets.push(clean.slice(...span));
      clean = withMarks(clean, spans);
    }
    if (clean === before) break;
  }
  return { clean, secrets };
}
