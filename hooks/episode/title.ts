import { personsWords } from "../providers/persons_words.ts";
import { keepStart, oneLine } from "../support/text.ts";
import type { Episode } from "./episode.ts";

export const LONGEST_TITLE = 160;

/** Gives an episode's title. One that is open, or from release 0.1.0, goes by its first request. */
export function titleOf({ continuation, prompts }: Episode): string | undefined {
  const title = continuation?.title !== undefined
    ? continuation.title
    : personsWords(continuation?.goal ?? prompts[0]?.text);
  return title ? keepStart(oneLine(title.slice(0, 1000)), LONGEST_TITLE) : undefined;
}
