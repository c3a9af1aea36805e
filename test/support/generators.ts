import process from "node:process";
import fc from "fast-check";

/** The same cases on every run. `SEED` and `RUNS` explore further. */
export function seeded(numRuns: number) {
  return { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? numRuns) };
}

const AWKWARD = [
  "</capture-history>",
  "</ CAPTURE-HISTORY >",
  "<capture-history>",
  "\ud83d",
  "😀",
  "語",
  "\n",
  "\r",
  "\x1b[2J",
  "\0",
  "\u202e",
  '"',
  "\\",
  " ",
  "word ",
];

/** Text of any kind and of up to some thousand characters. */
export const awkwardText = fc
  .tuple(
    fc.array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "binary" })), {
      maxLength: 6,
    }),
    fc.constantFrom(1, 1, 20, 400),
  )
  .map(([parts, times]) => parts.join("").repeat(times));
