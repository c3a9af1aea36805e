// A fork begins with a copy of its parent's turns. Once the parent's transcript is gone, only the store
// and the names of forgotten turns can tell which those are.

import { teammateOf } from "../../episode/author.ts";
import type { Episode } from "../../episode/episode.ts";
import { type NameTest, nameTest } from "../../episode/withholding/same_turn.ts";
import type { Turn } from "../../providers/transcript/turns.ts";
import { type Keeper, lifetimes, marksOf, type Store, TURNS } from "../../store/mod.ts";

/** Makes a function that gives the person's episodes which were under way at any of some turns. */
export function storedBeside(store: Store): (turns: Pick<Turn, "at">[]) => Episode[] {
  const known = lifetimes(store);
  return (turns) => {
    const times = turns.map(({ at }) => at).sort();
    const [first = "", last = ""] = [times[0], times.at(-1)];
    return known.filter(({ from, until }) => from <= last && first <= until)
      .flatMap(({ id }) => store.read(id) ?? [])
      .filter(({ opened }) => !teammateOf(opened));
  };
}

/** Makes a test of whether a turn was forgotten, under whichever session. */
export function forgottenTurns(keeper: Keeper): NameTest {
  return nameTest(
    marksOf(keeper, TURNS).flatMap((mark) => mark.type === "forgotten_turns" ? mark.names : []),
  );
}
