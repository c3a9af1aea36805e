import { shortId } from "../../episode/ids.ts";
import { endRule } from "../../recall/rules/rules.ts";
import { forgetEverywhere } from "../../recording/forgetting/everywhere.ts";
import { checkNoteSize, findNote, type HeldNote, leaveNote } from "../../recording/notes.ts";
import { UsageError } from "../arguments.ts";
import type { Command, Invocation } from "../command.ts";
import { reachLines, withdrawalHints } from "../sharing_views.ts";

export const note: Command = {
  summary: "Leave a note for later sessions on this branch",
  operands: "[text]",
  flags: {
    pin: { help: "it holds on every branch, until it is removed" },
    remove: { value: "id", help: "remove a note, or end a rule, that `capture notes` lists" },
  },
  readsHistory: true,

  async run(invocation) {
    const { args, workspace } = invocation;
    const unwanted = args.last("remove");
    if (unwanted !== undefined) {
      if (args.words.length > 0 || args.has("pin")) {
        throw new UsageError("--remove takes only a note's id.");
      }
      const notes = findNote(workspace, unwanted);
      if (notes.length === 0) {
        const id = await endRule(workspace, unwanted);
        if (id) return { json: { id, removed: true }, lines: [`Ended rule ${id}.`] };
        throw new Error(`No note's id begins with "${unwanted}". \`capture notes\` lists the ids.`);
      }
      const [{ id, pulled }] = notes as [HeldNote];
      const remarks = reachLines(await forgetEverywhere(workspace, [], notes));
      return {
        json: { id, removed: true },
        lines: [
          `Removed note ${id}.`,
          ...remarks,
          ...withdrawalHints(invocation, pulled?.isOwn),
        ],
      };
    }
    const text = args.words.length > 0 ? args.words.join(" ") : await readInput(invocation);
    if (text.trim() === "") {
      throw new UsageError("Give the note as an argument, or on standard input.");
    }
    const { id, episode } = await leaveNote(workspace, text, args.has("pin"));
    const reach = args.has("pin") ? "on every branch" : "of this work";
    return {
      json: { id, episode: episode.id },
      lines: [`Noted as ${id} for later sessions ${reach}, in episode ${shortId(episode.id)}.`],
    };
  },
};

async function readInput({ launch: { stdin } }: Invocation): Promise<string> {
  if (stdin.isTTY) return "";
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    checkNoteSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}
