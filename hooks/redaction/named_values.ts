// Finds secrets by their names: a telling name, what joins it to a value, and that value.

import { findCues } from "./cues.ts";
import { readJoin } from "./joins.ts";
import { mayHaveValue, NAME_CUES, nameAround, type NameInText } from "./name_search.ts";
import { strengthOf } from "./names.ts";
import { isSecret } from "./value_shapes.ts";
import { readValue, type Value } from "./values.ts";
import { lowerCase, type Span, withoutTabs } from "./words.ts";

export function findNamedValues(text: string): Span[] {
  const cues = findCues(lowerCase(text), NAME_CUES);
  if (cues.length === 0) return [];
  const readable = withLineBreaks(withoutTabs(text));
  const spans: Span[] = [];
  let searched = 0;
  for (const [cue] of cues) {
    if (cue < searched) continue;
    const found = nameAround(readable, cue);
    const secret = mayHaveValue(found) ? secretOf(readable, found) : undefined;
    searched = secret?.findEnd() ?? found.end;
    if (secret) spans.push([secret.start, searched]);
  }
  return spans;
}

/** Reads a file inside a string as its lines. `\n` becomes CRLF, so the positions stay the same. */
function withLineBreaks(text: string): string {
  if (!text.includes("\\n")) return text;
  return text.replace(/["'].*/g, (quoted) => quoted.replaceAll("\\n", "\r\n"));
}

function secretOf(text: string, found: NameInText): Value | undefined {
  const { name, end, before, after } = found;
  const strength = strengthOf(name, before.endsWith(" ") ? before.split(" ").at(-2) : "");
  // Test runners print `PASS:` before the name of a test.
  if (!strength || name === "PASS" && after[0] !== "=") return undefined;
  // Code is full of keys, and this spares most of them the rest of the work.
  if (strength === "key" && !/[\w+/=.~%-]{16}/.test(after)) return undefined;
  const join = readJoin(found);
  if (!join) return undefined;
  const value = readValue(text, end + join.length, join);
  return isSecret({ name, strength, ownsLine: join.ownsLine, ...value }) ? value : undefined;
}
