// Works out what a turn log has gained since its turns were last stored.

import { digestTurn, type TurnStorage } from "../../digest/turn.ts";
import { LONGEST_TEXT } from "../../episode/abridge.ts";
import { changedTurn } from "../../episode/fold.ts";
import type { TurnLog } from "../../providers/transcript/turn_log.ts";
import { GROWING_LISTS, type Turn, type TurnChange } from "../../providers/transcript/turns.ts";
import { lastWordsIn } from "../secrets.ts";

/** Entries can still change so many of the latest turns. A rewind past them goes by time alone. */
const OPEN_TURNS = 20;

export class TurnChanges {
  readonly #log: TurnLog;
  #stored: Turn[] = [];

  /** Gives the log the latest of the turns that are stored. */
  constructor(log: TurnLog, stored: Turn[]) {
    this.#log = log;
    this.#goOnFrom(stored);
  }

  take(storage: TurnStorage): { turns: TurnChange[]; dropped: number[] } {
    this.#hearPerson(storage);
    const { learned } = storage.secrets;
    const first = this.#digested(storage);
    // A secret may have stood bare before the text that showed it to be one.
    const { turns, changes } = storage.secrets.learned > learned ? this.#digested(storage) : first;
    const dropped = this.#stored.map(({ key }) => key)
      .filter((key) => !turns.some((turn) => turn.key === key));
    const unstored = turns.filter((turn) => isEmpty(turn) && turn === this.#log.turns.at(-1));
    this.#goOnFrom(turns);
    this.#stored = this.#stored.filter((turn) => !unstored.includes(turn));
    return { turns: changes, dropped };
  }

  /** Learns the secrets that the model had asked for, and those of prompts that are not stored. */
  #hearPerson({ secrets, textOff }: TurnStorage): void {
    const { turns, earlierTurns } = this.#log;
    turns.forEach((turn, place) => {
      const heard = this.#stored.find(({ key }) => key === turn.key)?.said.length;
      for (const { kind, text, question } of turn.said.slice(heard)) {
        const asker = () => kind === "request" ? turns[place - 1] ?? earlierTurns().at(-1) : turn;
        secrets.hearReply(text, () => question ?? lastWordsIn(asker()));
        if (textOff) secrets.redact(text.slice(0, LONGEST_TEXT));
      }
    });
  }

  #digested(storage: TurnStorage): { turns: Turn[]; changes: TurnChange[] } {
    const changes: TurnChange[] = [];
    const turns = this.#log.turns.flatMap((turn, place, all) => {
      const stored = this.#stored.find(({ key }) => key === turn.key);
      // An empty turn is not stored. The last may yet get something.
      if (!stored && isEmpty(turn)) return place === all.length - 1 ? turn : [];
      const change = stored ? changeTo(stored, turn) : turn;
      if (!change) return turn;
      const textOff = storage.textOff || storage.losesProse(turn);
      const ready = digestTurn(change, stored, { ...storage, textOff });
      changes.push(ready);
      return changedTurn(stored, ready);
    });
    return { turns, changes };
  }

  #goOnFrom(turns: Turn[]): void {
    this.#stored = turns.slice(-OPEN_TURNS);
    this.#log.turns = this.#stored.map((turn) => ({
      ...turn,
      said: [...turn.said],
      interimAnswers: [...turn.interimAnswers],
      deeds: [...turn.deeds],
    }));
  }
}

function isEmpty(turn: Turn): boolean {
  const { said, deeds, answer, remark, plan, summary, findings, pullRequests } = turn;
  return said.length + deeds.length + pullRequests.length === 0 &&
    !(answer ?? remark ?? plan ?? summary ?? findings);
}

/** Leaves out the items with which each list still begins, so that a long turn is not stored anew. */
function changeTo(stored: Turn, turn: Turn): TurnChange | undefined {
  const kept = { said: 0, interimAnswers: 0, findings: 0, deeds: 0 };
  const change = { ...turn, kept };
  const isSame = { ...stored };
  for (const list of GROWING_LISTS) {
    const [before = [], now] = [stored[list], turn[list]];
    if (!now) continue;
    while (kept[list] < before.length && before[kept[list]] === now[kept[list]]) kept[list]++;
    Object.assign(change, { [list]: now.slice(kept[list]) });
    if (kept[list] === now.length) Object.assign(isSame, { [list]: now });
  }
  const fields = Object.keys(turn) as (keyof Turn)[];
  return fields.every((field) => turn[field] === isSame[field]) ? undefined : change;
}
