// The part of a briefing that gives the notes.

import { teammateOf } from "../episode/author.ts";
import { oneLine, visible } from "../support/text.ts";
import { type Clock, dated } from "../support/time.ts";
import type { Entry } from "./layout.ts";
import { BEFORE_BRANCH } from "./mentions.ts";
import type { ThreadNote } from "./thread/notes.ts";

export function noteLists(notes: ThreadNote[], clock: Clock): Entry[] {
  const list = (label: string, pinned: boolean, limit: number): Entry => ({
    label,
    items: notes.filter((note) => Boolean(note.pinned) === pinned)
      .map((note) => noteLine(note, clock)),
    keep: "last",
    limit,
    width: 720,
  });
  return [list("Notes pinned for every branch", true, 8), list("Notes left on purpose", false, 8)];
}

function noteLine(note: ThreadNote, clock: Clock): string {
  const { at, text, by, isInherited } = note;
  const teammate = teammateOf(note);
  const author = teammate
    ? `by ${by === "model" ? "a model of " : ""}teammate ${visible(teammate)}`
    : by === "model"
    ? "by a model"
    : by === "person" && "by the person";
  const facts = [dated(at, clock), author, isInherited && BEFORE_BRANCH];
  return `(${facts.filter(Boolean).join("; ")}) ${oneLine(text)}`;
}
