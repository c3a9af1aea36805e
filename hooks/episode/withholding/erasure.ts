// Takes withheld text out of an episode's records: in a journal here, in a file that arrives, and in a
// ref. No record grows, so a journal can be changed in place, on a full disk too.

import type { Turn } from "../../providers/transcript/turns.ts";
import { conversationOf, turnTimes } from "../conversation.ts";
import { foldEpisode } from "../fold.ts";
import type { Continuation, JournalRecord, RecordOf, StoredTurn } from "../records.ts";
import { covers, type Span } from "./spans.ts";
import { withoutOwnWords, withTexts } from "./texts.ts";

/** A shorter note may stand in an answer by chance. */
const SHORTEST_ECHO = 12;

/** Gives each record as it is to be: the same object if it stays, and `undefined` if it goes. */
export type Edit = (records: JournalRecord[]) => (JournalRecord | undefined)[];

export interface Erasure {
  /** The turns that begin in these spans go. */
  spans: Span[];
  /** So do those in these, and with them whatever the session has made of them since. */
  forgotten?: Span[];
  /** The turns in these keep only their files and commits. */
  textless?: Span[];
  /** The tasks of the forgotten turns. A model writes its whole list again with each change. */
  tasks?: Set<string>;
}

export function withoutSpans({ spans, forgotten = [], textless = [], tasks }: Erasure): Edit {
  const isOut = (at: string) => covers(spans, at) || covers(forgotten, at);
  const isChanged = (at: string) => isOut(at) || covers(textless, at);
  const drawsOnForgotten = (since: string, at: string) =>
    forgotten.some(({ from, until }) => from < until && from <= at && since < until);
  const laterTurn = <T extends Turn>(turn: T): T =>
    !drawsOnForgotten("", turn.lastAt ?? turn.at) ? turn : {
      ...turn,
      summary: undefined,
      recap: undefined,
      deeds: turn.deeds.map((deed) =>
        deed.kind === "task" && tasks?.has(deed.text ?? "") ? { ...deed, text: undefined } : deed
      ),
    };

  return (records) => {
    const episode = foldEpisode("", records);
    if (!episode) return records;
    const turns = conversationOf(episode);
    const timeOf = turnTimes(turns);
    const losesTurns = turns.some(({ at }) => isOut(at));
    const losesText = turns.some(({ at }) => isChanged(at));
    return records.map((record) => {
      switch (record.type) {
        case "prompt":
          if (isOut(timeOf(record))) return undefined;
          return isChanged(timeOf(record)) ? { ...record, text: "" } : record;
        case "recalled":
          return isOut(record.promptAt) ? undefined : record;
        case "turn_ended":
          return isChanged(turns.findLast(({ at }) => at <= record.at)?.at ?? record.at)
            ? { ...record, answer: undefined }
            : record;
        case "ingested": {
          const { cursor } = record;
          const losesTitle = losesText || drawsOnForgotten("", cursor.lastAt);
          return {
            ...record,
            turns: record.turns.filter(({ at }) => !isChanged(at)).map(laterTurn),
            cursor: losesTitle
              ? { ...cursor, progress: { ...cursor.progress, title: undefined } }
              : cursor,
          };
        }
        case "turns":
          return {
            ...record,
            turns: record.turns.filter(({ at }) => !isOut(at))
              .map((turn) => isChanged(turn.at) ? withoutProse(turn) : turn),
          };
        case "checkpoint":
        case "fingerprints":
          return losesTurns ? undefined : record;
        case "continuation":
          return losesText || drawsOnForgotten(record.since ?? "", record.lastActiveAt)
            ? erased(record, losesTurns)
            : record;
        case "note":
          return record.by === "model" && covers(forgotten, record.at) ? undefined : record;
        default:
          return record;
      }
    });
  };
}

function withoutProse(turn: StoredTurn): StoredTurn {
  const none = { asked: null, said: [], answer: null, plan: null, commands: [] };
  return { ...turn, ...none, findings: undefined };
}

/** Empties a continuation, and marks it to be made anew from the turns that are left. */
export function erased<T extends Continuation>(work: T, losesTurns: boolean): T {
  return {
    ...work,
    ...{ title: undefined, goal: null, lastAnswer: null, summary: null, latestPrompts: [] },
    ...{ highlights: work.highlights && [], finishedTasks: undefined },
    ...{ tasks: [], failedCommands: [] },
    ...losesTurns && { files: [], fileCount: 0, commits: [], commitCount: 0 },
    ...losesTurns && { pullRequests: undefined },
    ...{ since: undefined, continues: null, completedLater: undefined, erased: true },
  };
}

/** Takes notes out. A model that left one may have said its text too. */
export function withoutNotes(isRemoved: (note: RecordOf<"note">) => boolean): Edit {
  return (records) => {
    const notes = records.filter((record) => record.type === "note").filter(isRemoved);
    const echoes = notes.filter(({ by }) => by !== "person").map(({ text }) => text);
    return records.map((record) => {
      if (notes.some((note) => note === record)) return undefined;
      if (echoes.length === 0 || record.type === "note") return record;
      return withTexts(
        record,
        (text, field) =>
          echoes.filter(({ length }) => length >= SHORTEST_ECHO).reduce(
            (rest, echo) => rest.replaceAll(echo, "…"),
            field === "command" ? withoutOwnWords(text) : text,
          ),
      );
    });
  };
}
