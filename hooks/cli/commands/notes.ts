import { threadOf } from "../../briefing/thread/kinship.ts";
import { notesOn } from "../../briefing/thread/notes.ts";
import { Budget } from "../../budget/budget.ts";
import { noteView } from "../../episode/views.ts";
import { currentRules } from "../../recall/rules/rules.ts";
import { placeOf } from "../../recording/context.ts";
import { currentHead } from "../../recording/head.ts";
import { previewOf, withWholeIndex } from "../../store/mod.ts";
import { keepStart, oneLine } from "../../support/text.ts";
import { ago } from "../../support/time.ts";
import type { Command } from "../command.ts";
import { type Cell, table } from "../terminal.ts";

export const notes: Command = {
  summary: "List the notes that hold here, and the rules that you have repeated",
  flags: { branch: { value: "name", help: "those that hold on that branch" } },
  readsHistory: true,

  async run({ args, workspace: opened, paint }) {
    const workspace = { ...opened, store: withWholeIndex(opened.store) };
    const budget = Budget.fromNow(Infinity);
    const head = await currentHead(workspace, budget);
    const place = placeOf(workspace.project, args.last("branch") ?? head?.branch);
    const lineage = await threadOf(
      { ...workspace, store: previewOf(workspace.store) },
      place,
      budget,
    );
    const found = notesOn(workspace.store, lineage, "all", currentRules(workspace))
      .map((note) => ({ ...noteView(note), repeats: note.repeats }));
    const rows = found.map(({ id, at, text, pinned, branch, by, author, repeats }): Cell[] => [
      ["yellow", id],
      ["dim", ago(at, workspace.clock)],
      oneLine([by ?? "-", author].filter(Boolean).join(", ")),
      [
        "cyan",
        repeats
          ? `(said ${repeats} times)`
          : pinned
          ? "(pinned)"
          : keepStart(oneLine(branch ?? "-"), 30),
      ],
      keepStart(oneLine(text), 700),
    ]);
    return { json: found, lines: rows.length > 0 ? table(rows, paint) : ["No note holds here."] };
  },
};
