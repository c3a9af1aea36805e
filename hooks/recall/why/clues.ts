// Tells how much a text has to do with a line, a file or a commit.

import { basename } from "node:path";
import { stemmer } from "stemmer";
import { bareLines } from "../../support/fingerprints.ts";
import { remembered } from "../../support/iterables.ts";
import { languageOf } from "../search/stop_words.ts";
import { isSign, keysOf, wordsIn } from "../search/words.ts";

const WEIGHTS = { around: 1, own: 3, fileName: 3, quotedLine: 12 };
const LONGEST_CLUE = 2000;
/** A shorter line is quoted by chance. */
const SHORTEST_QUOTED = 15;
/** The forms of a word begin with so many of the same letters. */
const SAME_START = 2;

export class Clues {
  /** By the stems of the words. */
  readonly #weights = new Map<string, number>();
  readonly #starts: Set<string>;
  readonly #fileNames: string[];
  readonly #line: string;
  readonly #stems = new Map<string, string[]>();

  /** `own` is the line itself, or the commit's subject. */
  constructor(paths: string[], own = "", around = "") {
    this.#fileNames = paths.map((path) => basename(path)).filter(Boolean);
    this.#line = bareLines(own).join("");
    const named = this.#fileNames.map((name) => name.replace(/(?<=.)\.\w+$/, "")).join(" ");
    const keysIn = (text: string) => wordsIn(text.slice(0, LONGEST_CLUE)).flatMap(keysOf);
    const weights = new Map([
      ...keysIn(`${around} ${named}`).map((key) => [key, WEIGHTS.around] as const),
      ...keysIn(own).map((key) => [key, WEIGHTS.own] as const),
    ]);
    const { stopKeys } = languageOf([...weights.keys()]);
    for (const [key, weight] of weights) {
      if (key.length < 2 || stopKeys.has(key) || isSign(key)) continue;
      const stem = stemmer(key);
      this.#weights.set(stem, Math.max(weight, this.#weights.get(stem) ?? 0));
    }
    this.#starts = new Set(Array.from(this.#weights.keys(), (stem) => stem.slice(0, SAME_START)));
  }

  /** Whether a text names the file, or has a word of the line itself. */
  isNamedIn(text: string): boolean {
    return [...this.#heldBy(text).values()].some((weight) => weight > WEIGHTS.around);
  }

  /** A clue counts for more the fewer of the texts have it, and for less in a long text. */
  scoresOf(texts: string[]): number[] {
    const found = texts.map((text) => this.#heldBy(text));
    const holders = new Map<string, number>();
    for (const held of found) {
      for (const clue of held.keys()) holders.set(clue, (holders.get(clue) ?? 0) + 1);
    }
    const rarityOf = (clue: string) => Math.log(1 + texts.length / (holders.get(clue) ?? 1));
    return found.map((held, place) =>
      [...held].reduce((sum, [clue, weight]) => sum + weight * rarityOf(clue), 0) /
      Math.log(10 + (texts[place]?.length ?? 0) / 8)
    );
  }

  /** Gives the weight of each clue that the text has. */
  #heldBy(text: string): Map<string, number> {
    const held = new Map<string, number>();
    for (const word of wordsIn(text)) {
      const stems = remembered(
        this.#stems,
        word,
        () =>
          keysOf(word).filter((key) => this.#starts.has(key.slice(0, SAME_START))).map((key) =>
            stemmer(key)
          ),
      );
      for (const stem of stems) {
        const weight = this.#weights.get(stem);
        if (weight) held.set(stem, weight);
      }
    }
    for (const name of this.#fileNames) {
      if (text.includes(name)) held.set(`file ${name}`, WEIGHTS.fileName);
    }
    if (this.#line.length >= SHORTEST_QUOTED && bareLines(text).join("").includes(this.#line)) {
      held.set("the line", WEIGHTS.quotedLine);
    }
    return held;
  }
}
