// Picks the lines that say what went wrong from a failed command's output. They may stand anywhere: a
// compiler puts them first, and a test runner between its progress and its totals.

import { keepEnds } from "../../support/text.ts";

const MAX_LINES = 8;
const LONGEST_LINE = 240;
/** So many of the lines come from the end, where a stack trace names its exception. */
const LAST_LINES = 2;
/** How much of a line is looked at. */
const LINE_START = 400;

/** What a task runner or a CI log puts before each line. */
const LABEL =
  /^(?:\[(?!error|fatal)[a-z][\w:/@-]{0,40}\] |(?:[^\t]{0,80}\t){0,2}\d{4}-[\d-]{5}T[\d:.]+Z )/;
/** How programs word an error. A line of a source file that handles errors does not look like this. */
const ERROR =
  /^(?:[\w./\\-]+(?::\d+)*: ){0,2}(?:\[?(?:[Ee]rror|ERROR|[Ff]atal|FATAL|panic|CONFLICT)(?:\[\w+\]|\]| \w+\d)?(?::| [^=({]| \(\w+\):)|(?:[Cc]annot|Can't|[Cc]ould not|Unable to|[Ff]ailed to|[Uu]nknown|Invalid) \w)|^(?:Uncaught |Caused by: )?[\w.$:]*\w(?:Error|Exception)(?: \[\w+\])?: |^[\w./\\ :()'-]+: (?:No such file|Permission denied|(?:command )?not found|no matches found|Operation not|Connection refused)|\): error \w+:|^! \[|^curl: \(|\(HTTP [45]\d\d\)$/;
/** How checks report one. A search through files prints lines of the same shape. */
const REPORT =
  /^(?:--- )?(?:FAIL|not ok\b|[✖✗×●] |E {2,}\S)|^\S+\.\w+[:(]\d+[:,)]\S* +(?!warning|note)\S|^\d+:\d+ +error |\bpanicked at\b|^(?:[Ee]xpected|[Rr]eceived|[Aa]ctual)\b/;
const MENTION =
  /\b(?:errors?|fail(?:ed|ing|ures?)?|cannot|denied|refused|undefined|not found|timed out|(?:un)?expected|want|missing)\b/i;
/** Stack frames, passing tests, and what a runner says of any failure. */
const NOISE =
  /^(?:at .*\d\)?$|File ".*", line \d|(?:--- )?(?:PASS|ok)\b|[✓✔] |=== |FAIL$|exit status \d+$|npm (?:ERR!|error) (?:A complete log|$)|[^\p{L}]*$)/u;

/** With `onlyReads`, the output may be a file's contents, so only a plain error is taken from it. */
export function errorLines(output: string, onlyReads: boolean): string | undefined {
  const all = output.split(/[\r\n]+/).map((line) => line.replace(LABEL, "").trim());
  const lines = [...new Set(all)].filter((line) => !NOISE.test(line.slice(0, LINE_START)));
  const matching = (...patterns: RegExp[]) =>
    lines.flatMap((line, place) =>
      patterns.some((pattern) => pattern.test(line.slice(0, LINE_START))) ? place : []
    );
  let places = onlyReads ? matching(ERROR) : matching(ERROR, REPORT);
  if (!onlyReads) {
    // A test's own log lines look like its complaints, and must not crowd them out.
    const plain = new Set(places.length > MAX_LINES ? matching(ERROR, MENTION) : []);
    const both = places.filter((place) => plain.has(place));
    if (both.length >= LAST_LINES) places = both;
    if (places.length === 0) places = matching(MENTION);
    // An error in another language, or in no usual form, is most often the last thing printed.
    if (places.length === 0) places = [...lines.keys()].slice(-LAST_LINES - 1);
    // A line that ends in a colon only announces the error.
    places = [...new Set(places.flatMap((at) => lines[at]?.endsWith(":") ? [at, at + 1] : at))];
  }
  return places.toSpliced(MAX_LINES - LAST_LINES, places.length - MAX_LINES)
    .flatMap((place) => lines[place] ?? [])
    .map((line) => keepEnds(line.replace(/\s+/g, " "), LONGEST_LINE)).join("\n") || undefined;
}
