// The part of a briefing that gives the notes, and the rules that the person has repeated.

import { teammateOf } from "../../episode/author.ts";
import { keepStart, oneLine, visible } from "../../support/text.ts";
import { ago, type Clock } from "../../support/time.ts";
import type { Entry } from "../layout.ts";
import { BEFORE_BRANCH } from "./mentions.ts";
import { LIST_CHARACTERS, type ThreadNote } from "../thread/notes.ts";

const LINE_CHARACTERS = 720;

export function noteLists(notes: ThreadNote[], clock: Clock): Entry[] {
  const list = (label: string, belongs: (note: ThreadNote) => unknown): Entry => {
    const lines = withoutCopies(notes).filter(belongs).map((note) => noteLine(note, clock));
    let used = 0;
    const fitting = lines.toReversed().filter(({ length }) => (used += length) <= LIST_CHARACTERS);
    // A list that leaves room unused has lines to spare when the briefing has to shrink.
    const limit = Math.floor(fitting.length * Math.max(1, LIST_CHARACTERS / (used || 1)));
    return { label, items: lines, keep: "last", limit, width: LINE_CHARACTERS };
  };
  return [
    list("Notes pinned for every branch", ({ pinned }) => pinned),
    list("The person has said in separate pieces of work", ({ repeats }) => repeats),
    list("Notes left on purpose", ({ pinned, repeats }) => !pinned && !repeats),
  ];
}

/** Of the notes with one text, keeps the latest pinned one or else the latest. */
function withoutCopies(notes: ThreadNote[]): ThreadNote[] {
  const chosen = new Map<string, ThreadNote>();
  for (const note of notes) {
    const text = oneLine(note.text).toLowerCase().replace(/[.!]$/, "");
    if (note.pinned || !chosen.get(text)?.pinned) chosen.set(text, note);
  }
  const kept = new Set(chosen.values());
  return notes.filter((note) => kept.has(note));
}

function noteLine(note: ThreadNote, clock: Clock): string {
  const { at, text, by, repeats, isInherited } = note;
  const teammate = teammateOf(note);
  const author = teammate
    ? `by ${by === "model" ? "a model of " : ""}teammate ${visible(teammate)}`
    : by === "model"
    ? "by a model"
    : by === "person" && "by the person";
  const facts = repeats
    ? [`${repeats} times, last ${ago(at, clock)}`]
    : [ago(at, clock), author, isInherited && BEFORE_BRANCH];
  return keepStart(`(${facts.filter(Boolean).join("; ")}) ${oneLine(text)}`, LINE_CHARACTERS);
}
